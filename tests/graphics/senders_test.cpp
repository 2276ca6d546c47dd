#include <cmath>
#include <cstdlib>
#include <memory>

#include "core/random.hpp"
#include "graphics/emulator.hpp"
#include "support/catch.hpp"
#include "tui/graphics/kitty.hpp"
#include "tui/graphics/png.hpp"
#include "tui/graphics/sixel.hpp"

namespace tavli::test {
namespace {

using tui::Rect;
using tui::Rgb;

constexpr tui::Size whole_screen{30, 14};
/// No multiple of a sixel's six rows.
constexpr tui::Size cell_size{5, 11};
constexpr Rect board{2, 1, 24, 11};

/// Two woods with a grain, in squares.
tui::Picture wood(Rect area) {
  tui::Picture picture({area.width * cell_size.width, area.height * cell_size.height});
  for (int y = 0; y < picture.size().height; ++y) {
    for (int x = 0; x < picture.size().width; ++x) {
      const Rgb tone = Rgb::of((x / 30 + y / 30) % 2 == 0 ? 0xD8BC8E : 0x7C5034);
      const double light = 1 + 0.1 * std::sin(x * 0.21 + 2 * std::sin(y * 0.05));
      const auto lit = [light](int level) { return static_cast<std::uint8_t>(level * light); };
      picture.at({x, y}) = {lit(tone.red), lit(tone.green), lit(tone.blue)};
    }
  }
  return picture;
}

tui::Picture marked(tui::Picture picture, Rect pixels, Rgb colour) {
  pixels = pixels.within({0, 0, picture.size().width, picture.size().height});
  for (int y = pixels.y; y < pixels.bottom(); ++y) {
    for (int x = pixels.x; x < pixels.right(); ++x) picture.at({x, y}) = colour;
  }
  return picture;
}

tui::Canvas showing(tui::Picture picture, Rect area = board, Rect dialog = {}) {
  tui::Canvas canvas(whole_screen);
  canvas.place(area, std::make_shared<tui::Picture>(std::move(picture)));
  canvas.fill(dialog, {U'x'});
  return canvas;
}

/// A sender, and a terminal at the other end.
struct Link {
  static constexpr Rect pictured{0, 0, whole_screen.width, whole_screen.height - 1};

  /// Returns the bytes that the pictures took.
  std::size_t show(const tui::Canvas& canvas) {
    for (int y = 0; y < whole_screen.height; ++y) {
      for (int x = 0; x < whole_screen.width; ++x) {
        if (canvas.placement_at({x, y}) == nullptr) terminal.feed(tui::cursor_to({x, y}) + " ");
      }
    }
    const std::string bytes = sender->update(tui::exhibits_of(canvas, pictured));
    terminal.feed(bytes);
    return bytes.size();
  }

  /// The largest error in any channel, or 999 if a pixel is missing or should not be there.
  int error_against(const tui::Canvas& canvas) const {
    const Image seen = terminal.pictures();
    int worst = 0;
    for (int y = 0; y < seen.size.height; ++y) {
      for (int x = 0; x < seen.size.width; ++x) {
        const tui::Point at{x / cell_size.width, y / cell_size.height};
        const tui::Placement* placed = pictured.contains(at) ? canvas.placement_at(at) : nullptr;
        const std::optional<Rgb>& got = seen.at(x, y);
        if (got.has_value() != (placed != nullptr)) return 999;
        if (!got) continue;
        const Rgb wanted = placed->picture->at(
            {x - placed->area.x * cell_size.width, y - placed->area.y * cell_size.height});
        worst = std::max({worst, std::abs(got->red - wanted.red),
                          std::abs(got->green - wanted.green), std::abs(got->blue - wanted.blue)});
      }
    }
    return worst;
  }

  std::unique_ptr<tui::PictureSender> sender;
  Emulator terminal{whole_screen, cell_size};
};

Link kitty_link() { return {std::make_unique<tui::KittySender>()}; }
Link sixel_link(tui::SixelLimits limits = {}) {
  return {std::make_unique<tui::SixelSender>(limits)};
}

}  // namespace

TEST_CASE("A PNG decodes to its samples, however they are spread") {
  // Fibonacci counts make Huffman's tree deeper than deflate allows.
  std::vector<std::uint8_t> steps;
  for (int step = 1, count = 1, next = 2; step <= 20; ++step) {
    steps.insert(steps.end(), count, static_cast<std::uint8_t>(step));
    count = std::exchange(next, next + count);
  }
  Random random(1);
  const int kind = GENERATE(0, 1, 2, 3);
  const tui::Size size = std::array<tui::Size, 4>{{{1, 1}, {301, 7}, {33, 40}, {9550, 1}}}[kind];
  std::vector<std::uint8_t> samples(3 * size.width * size.height);
  for (std::size_t i = 3; i < samples.size(); ++i) {
    if (kind == 1) samples[i] = random.below(200) == 0 ? 77 : samples[i - 3];
    if (kind == 2) samples[i] = static_cast<std::uint8_t>(random.below(256));
    if (kind == 3) samples[i] = static_cast<std::uint8_t>(samples[i - 3] + steps.at(i - 3));
  }
  const Image image = from_png(tui::png_of(samples, size, tui::Channels::rgb));
  REQUIRE(image.size == size);
  std::vector<std::uint8_t> decoded;
  for (const auto& pixel : image.pixels) {
    const Rgb colour = pixel.value_or(Rgb{1, 2, 3});
    decoded.insert(decoded.end(), {colour.red, colour.green, colour.blue});
  }
  CHECK((decoded == samples));
}

TEST_CASE("After any run of frames the terminal shows the last, and no scrap of another") {
  const bool is_kitty = GENERATE(true, false);
  Link link = is_kitty ? kitty_link() : sixel_link();
  Random random(7);
  const auto below = [&](int limit) { return static_cast<int>(random.below(limit)); };
  Rect area = board;
  for (int frame = 0; frame < 40; ++frame) {
    if (below(8) == 0) area = {below(12) - 3, below(8) - 2, 4 + below(24), 2 + below(12)};
    const int reach = below(6) == 0 ? 150 : 25;
    const Rect mark{below(60), below(60), below(reach), below(reach)};
    const Rect dialog = below(2) == 0 ? Rect{} : Rect{below(20), below(10), below(14), below(7)};
    tui::Canvas canvas = showing(marked(wood(area), mark, Rgb::of(below(1 << 24))), area, dialog);
    if (const Rect icon{below(28), 3, 2, 1}; below(2) == 0) {
      canvas.place(icon, std::make_shared<tui::Picture>(wood(icon)));
    }
    link.show(canvas);
    INFO("frame " << frame);
    REQUIRE(link.error_against(canvas) <= (is_kitty ? 0 : 16));
  }
  link.show(tui::Canvas(whole_screen));
  CHECK_FALSE(link.terminal.shows_pictures());
  CHECK(link.terminal.kitty_images.empty());
}

TEST_CASE("Only what changed is sent") {
  Link link = GENERATE(true, false) ? kitty_link() : sixel_link();
  const std::size_t whole = link.show(showing(wood(board)));
  CHECK(link.show(showing(wood(board))) == 0);
  CHECK(link.show(showing(marked(wood(board), {50, 45, 8, 8}, Rgb::of(0x3399FF)))) < whole / 10);
}

TEST_CASE("Kitty is sent no pixels to close a dialog or to take a mark away") {
  Link link = kitty_link();
  link.show(showing(wood(board)));
  link.show(showing(marked(wood(board), {5, 5, 20, 20}, {}), board, {10, 4, 9, 4}));
  CHECK(link.show(showing(wood(board))) < 200);
  CHECK(link.terminal.kitty_images.size() == 1);
}

TEST_CASE("Sixel wood is true to two percent, and a patch leaves no seam") {
  Link link = sixel_link();
  link.show(showing(wood(board)));
  CHECK(link.error_against(showing(wood(board))) <= 6);
  const Image first = link.terminal.pictures();
  link.show(showing(marked(wood(board), {23, 17, 31, 29}, Rgb::of(0x3399FF))));
  link.show(showing(wood(board), board, {10, 4, 9, 4}));
  link.show(showing(wood(board)));
  CHECK((link.terminal.pictures() == first));
}

TEST_CASE("Sixel keeps to the terminal's limits, even with every colour there is") {
  constexpr tui::SixelLimits limits{64, {48, 50}};
  Link link = sixel_link(limits);
  link.terminal.sixel_registers = limits.colours;
  link.terminal.largest_sixel = limits.pixels;
  Random random(2);
  tui::Picture picture = wood(board);
  for (int top = 0; top < 100; top += 20) {
    for (int y = top; y < top + 20; ++y) {
      for (Rgb& pixel : picture.row(y)) pixel = Rgb::of(static_cast<int>(random.below(1 << 24)));
    }
    link.show(showing(picture));
  }
  CHECK(link.error_against(showing(picture)) < 256);
}

}  // namespace tavli::test
