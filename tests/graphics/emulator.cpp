#include "graphics/emulator.hpp"

#include <algorithm>
#include <cstdio>
#include <sstream>
#include <utility>

#include "core/unicode.hpp"

namespace tavli::test {

void Emulator::resize(tui::Size cells, tui::Size cell) {
  cells_ = cells;
  cell_ = cell;
  letters_.assign(cells.width * cells.height, " ");
  sixels_ = Image({cells.width * cell.width, cells.height * cell.height});
}

void Emulator::feed(std::string_view bytes) {
  pending_ += bytes;
  std::string_view input = pending_;
  for (std::size_t used = 0; !input.empty() && (used = step(input)) > 0;) input.remove_prefix(used);
  pending_.erase(0, pending_.size() - input.size());
}

std::size_t Emulator::step(std::string_view input) {
  if (input[0] != '\x1B') {
    const Decoded letter = decode_first(input);
    if (letter.status == Decoded::Status::cut_short) return 0;
    if (input[0] == '\r') cursor_.x = 0;
    if (input[0] == '\b') --cursor_.x;
    if (input[0] == '\n') cursor_.y = std::min(cursor_.y + 1, cells_.height - 1);
    if (!is_control(letter.character)) print(input.substr(0, letter.length));
    return letter.length;
  }
  if (input.size() < 2) return 0;
  if (input[1] == '[') {
    const std::size_t last = input.find_first_not_of("0123456789;?$", 2);
    if (last == std::string_view::npos) return 0;
    control(input.substr(1, last));
    return last + 1;
  }
  if (input[1] == 'P' || input[1] == '_' || input[1] == ']') {
    const std::size_t end = std::min(input.find("\x1B\\"), input.find('\a'));
    if (end == std::string_view::npos) return 0;
    if (input[1] == 'P') sixel(input.substr(2, end - 2));
    if (input[1] == '_') kitty(input.substr(1, end - 1));
    if (input[1] == ']') questions.emplace_back(input.substr(1, end - 1));
    return end + (input[end] == '\a' ? 1 : 2);
  }
  if (input[1] == '7') saved_cursor_ = cursor_;
  if (input[1] == '8') cursor_ = saved_cursor_;
  if (input[1] == '(') return input.size() < 3 ? 0 : 3;
  return 2;
}

void Emulator::control(std::string_view sequence) {
  const bool is_private = sequence[1] == '?';
  int first = 1;
  int second = 1;
  std::sscanf(std::string(sequence.substr(is_private ? 2 : 1)).c_str(), "%d;%d", &first, &second);
  const auto blank = [this](int count) {
    const tui::Point start = cursor_;
    for (; count > 0; --count) print(" ");
    cursor_ = start;
  };
  switch (sequence.back()) {
    case 'H': cursor_ = {second - 1, first - 1}; break;
    case 'A': cursor_.y -= first; break;
    case 'B': cursor_.y += first; break;
    case 'C': cursor_.x += first; break;
    case 'D': cursor_.x -= first; break;
    case 'G': cursor_.x = first - 1; break;
    case 'd': cursor_.y = first - 1; break;
    case 'b':
      for (; first > 0; --first)
        print(std::string(letters_.at(cursor_.y * cells_.width + cursor_.x - 1)));
      break;
    case 'X': blank(first); break;
    case 'K': blank(sequence == "[K" ? cells_.width - cursor_.x : 0); break;
    case 'J':
      if (first == 2) resize(cells_, cell_);
      break;
    case 'h':
    case 'l': set_mode(first, sequence.back() == 'h'); break;
    case 'm': break;
    default: questions.emplace_back(sequence);
  }
}

void Emulator::set_mode(int mode, bool on) {
  if (on) {
    modes.insert(mode);
  } else if (modes.erase(mode) > 0 && mode == 1049) {
    ++times_left;
    if (shows_pictures()) ++times_left_with_scraps;
  }
  if (mode == 2026 && !on) ++frames;
}

void Emulator::print(std::string_view letter) {
  if (cursor_.x >= cells_.width) cursor_ = {0, cursor_.y + 1};
  if (!tui::Rect{0, 0, cells_.width, cells_.height}.contains(cursor_)) return;
  letters_[cursor_.y * cells_.width + cursor_.x] = letter;
  for (int y = 0; y < cell_.height; ++y) {
    std::fill_n(&sixels_.at(cursor_.x * cell_.width, cursor_.y * cell_.height + y), cell_.width,
                std::nullopt);
  }
  ++cursor_.x;
}

void Emulator::sixel(std::string_view data) {
  insist(data.starts_with("0;1q"), "sixel that leaves other pixels alone");
  const Image image = from_sixel(data.substr(4), sixel_registers);
  const tui::Point corner{cursor_.x * cell_.width, cursor_.y * cell_.height};
  insist(largest_sixel.holds(image.size), "an image within the limit");
  insist(corner.x + image.size.width <= sixels_.size.width, "an image within the window");
  insist(corner.y + image.size.height <= sixels_.size.height - cell_.height, "no scrolling");
  for (int y = 0; y < image.size.height; ++y) {
    std::copy_n(&image.at(0, y), image.size.width, &sixels_.at(corner.x, corner.y + y));
  }
  cursor_.y += image.size.height / cell_.height;
  ++sixel_images;
}

void Emulator::kitty(std::string_view command) {
  const std::size_t end = std::min(command.find(';'), command.size());
  std::map<char, std::string> keys;
  std::istringstream pairs{std::string(command.substr(2, end - 2))};
  for (std::string pair; std::getline(pairs, pair, ',');) keys[pair.at(0)] = pair.substr(2);
  const auto number = [&](char key) { return keys[key].empty() ? 0 : std::stoi(keys[key]); };
  const int id = number('i');

  if (keys['a'] == "q") {
    questions.emplace_back("_G");
    return;
  }
  insist(number('q') == 2, "a command that wants no reply");
  if (keys['a'] == "d") {
    const auto is_meant = [&](int image) { return keys['d'] == "A" || image == id; };
    std::erase_if(placements_, [&](const Placement& placed) { return is_meant(placed.image); });
    if (keys['d'] != "i")
      std::erase_if(kitty_images, [&](auto& held) { return is_meant(held.first); });
  } else if (keys['a'] == "p") {
    const tui::Size whole = kitty_images.at(id).size;
    const tui::Rect source{number('x'), number('y'), number('w') > 0 ? number('w') : whole.width,
                           number('h') > 0 ? number('h') : whole.height};
    insist(number('C') == 1, "a cursor that stays");
    insist(source.size() == tui::Size{number('c') * cell_.width, number('r') * cell_.height},
           "an image that fills its cells unscaled");
    placements_.push_back({id, cursor_, source, number('z')});
  } else {
    if (keys['a'] == "t") arriving_id_ = id;
    insist(command.size() - end - 1 <= 4096, "chunks of at most 4096 bytes");
    arriving_ += from_base64(command.substr(end + 1));
    if (number('m') == 0) kitty_images[arriving_id_] = from_png(std::exchange(arriving_, {}));
  }
}

Image Emulator::pictures() const {
  Image screen = sixels_;
  std::vector<Placement> stack = placements_;
  std::ranges::stable_sort(stack, {}, &Placement::z);
  for (const Placement& placed : stack) {
    const Image& image = kitty_images.at(placed.image);
    for (int y = 0; y < placed.source.height; ++y) {
      for (int x = 0; x < placed.source.width; ++x) {
        const auto& pixel = image.at(placed.source.x + x, placed.source.y + y);
        const tui::Point at{placed.corner.x * cell_.width + x, placed.corner.y * cell_.height + y};
        if (pixel && screen.size.holds({at.x + 1, at.y + 1})) screen.at(at.x, at.y) = pixel;
      }
    }
  }
  return screen;
}

bool Emulator::shows_pictures() const {
  return !placements_.empty() ||
         std::ranges::any_of(sixels_.pixels, [](const auto& pixel) { return pixel.has_value(); });
}

std::string Emulator::text() const {
  std::string text;
  for (int i = 0; i < std::ssize(letters_); ++i) {
    text += letters_[i] + (i % cells_.width == cells_.width - 1 ? "\n" : "");
  }
  return text;
}

}  // namespace tavli::test
