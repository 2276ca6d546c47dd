#include "tui/terminal/answers.hpp"

#include <algorithm>
#include <vector>

#include "tui/graphics/kitty.hpp"
#include "tui/input/decoder.hpp"

// The questions and replies are those of "XTerm Control Sequences": DA1, DSR, DECRQM, XTWINOPS,
// XTSMGRAPHICS and OSC 11.
namespace tavli::tui {
namespace {

constexpr int pixel_mouse_mode = 1016;

bool is_plausible(Size cell) { return cell.holds({4, 6}) && Size{100, 200}.holds(cell); }

/// The numbers of a reply that has this beginning and end, and nothing else between them.
std::vector<int> numbers_in(std::string_view reply, std::string_view start, std::string_view end) {
  if (!reply.starts_with(start) || !reply.substr(start.size()).ends_with(end)) return {};
  reply = reply.substr(start.size(), reply.size() - start.size() - end.size());
  if (reply.find_first_not_of("0123456789;") != std::string_view::npos) return {};
  return parameters_of(reply);
}

/// The terminal's own word comes first. Xterm may give none, and its window's size includes a
/// border and up to a row that is left over, which in a low window is over a pixel for each row.
std::optional<Size> cell_size(const Answers& answers, Window window) {
  constexpr int border = 4;
  const Size cells = window.cells;
  const Size pixels = window.pixels;
  if (answers.cell || !cells.holds({1, 1})) return answers.cell;
  const Size cell{pixels.width / cells.width, pixels.height / cells.height};
  if (!is_plausible(cell)) return std::nullopt;
  if (pixels == Size{cell.width * cells.width, cell.height * cells.height}) return cell;
  const int inner = pixels.height - border;
  const int former = window.former_cell.width == cell.width ? window.former_cell.height : 0;
  for (const int height : {former, inner / cells.height}) {
    if (height > 0 && inner / height == cells.height) return Size{cell.width, height};
  }
  return cell;
}

}  // namespace

Answers::Kind Answers::note(std::string_view reply) {
  if (reply == "[0n") {
    gives_receipts = true;
    return Kind::receipt;
  }
  if (const auto identity = numbers_in(reply, "[?", "c"); !identity.empty()) {
    model = identity[0];
    has_sixel = std::count(identity.begin() + 1, identity.end(), 4) > 0;
    return Kind::identity;
  }
  if (reply.starts_with("]11;rgb:") && reply.find('/') < reply.size() - 1) {
    // The first digit of the green is enough.
    paper = reply[reply.find('/') + 1] >= '8' ? Paper::light : Paper::dark;
  }
  if (reply == KittySender::yes) has_kitty = true;
  if (const auto size = numbers_in(reply, "[6;", "t"); size.size() == 2) {
    if (is_plausible({size[1], size[0]})) cell = {size[1], size[0]};
  }
  if (const auto mode = numbers_in(reply, "[?", "$y"); mode.size() == 2) {
    if (mode[0] == pixel_mouse_mode) has_pixel_mouse = mode[1] == 1 || mode[1] == 2;
  }
  if (const auto colours = numbers_in(reply, "[?1;0;", "S"); colours.size() == 1) {
    if (colours[0] >= 2) sixel.colours = colours[0];
  }
  if (const auto most = numbers_in(reply, "[?2;0;", "S"); most.size() == 2) {
    if (most[0] > 0 && most[1] > 0) sixel.pixels = {most[0], most[1]};
  }
  return Kind::other;
}

std::string picture_questions() {
  return std::string(KittySender::question) + "\x1B[?1;1;0S\x1B[?1016$p" + size_questions();
}

std::string size_questions() { return "\x1B[16t\x1B[?2;1;0S"; }

std::string colours_request() { return "\x1B[?1;3;256S"; }

std::vector<Graphics> protocols_in(const Answers& answers) {
  std::vector<Graphics> protocols;
  if (answers.has_kitty) protocols.push_back(Graphics::kitty);
  if (answers.has_sixel) protocols.push_back(Graphics::sixel);
  return protocols;
}

std::optional<PictureMode> picture_mode(Graphics wish, const Answers& answers, Window window) {
  constexpr int fewest_colours = 64;
  constexpr long most_pixels = 7680L * 4320;
  constexpr Size cell_of_a_vt340{10, 20};

  std::optional<Size> cell = cell_size(answers, window);
  if (wish == Graphics::automatic) {
    const bool has_good_sixel = answers.has_sixel && answers.sixel.colours >= fewest_colours;
    if (!cell || (!answers.has_kitty && !has_good_sixel)) return std::nullopt;
    wish = answers.has_kitty ? Graphics::kitty : Graphics::sixel;
  }
  const Size size = cell.value_or(cell_of_a_vt340);
  const long pixels = long{window.cells.width} * size.width * window.cells.height * size.height;
  if (wish == Graphics::off || pixels > most_pixels) return std::nullopt;
  if (wish == Graphics::kitty) return PictureMode{PictureMode::Protocol::kitty, size};
  return PictureMode{PictureMode::Protocol::sixel, size, answers.sixel};
}

}  // namespace tavli::tui
