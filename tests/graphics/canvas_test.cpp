#include "tui/draw/canvas.hpp"

#include "support/catch.hpp"
#include "tui/draw/columns.hpp"

namespace tavli::test {

using tui::Colour;
using tui::Point;

TEST_CASE("A letter keeps its accents, in one cell") {
  const std::string name = "Ελε\u0301νη";
  tui::Canvas canvas({7, 1});
  CHECK(canvas.write(Point{0, 0}, name, {}) == 5);
  CHECK(canvas.text() == name + "\n");
  CHECK(tui::shortened(name, 4) == "Ελε\u0301…");

  canvas.write(Point{2, 0}, "\u0301x", {});
  CHECK(canvas.text() == "Ελxνη\n");
}

TEST_CASE("Widths are those of the C library, whatever the locale") {
  CHECK(tui::columns_of("שָׁלוֹם") == 4);
  CHECK(tui::columns_of("น้ำ") == 2);
  CHECK(tui::columns_of("⌚") == 2);
}

TEST_CASE("Backspace takes a letter with its accents") {
  std::string text = "Ελε\u0301";
  tui::drop_last_character(text);
  CHECK(text == "Ελ");
}

TEST_CASE("What is drawn after a picture covers it, and what was drawn before does not") {
  tui::Canvas canvas({6, 1});
  canvas.write(Point{0, 0}, "棋棋棋", {});
  canvas.place({1, 0, 4, 2}, std::make_shared<tui::Picture>(tui::Size{4, 2}));
  canvas.write(Point{3, 0}, "x", {});
  CHECK(canvas.text() == " ██x█\n");
  CHECK(canvas.placement_at({2, 0}) != nullptr);
  CHECK(canvas.placement_at({3, 0}) == nullptr);
}

TEST_CASE("A colour is reduced to its stand-in, or else to the nearest") {
  const auto colour = [](std::uint32_t hex) { return Colour(tui::Rgb::of(hex)); };
  CHECK(colour(0x875F00).in_256() == 94);
  CHECK(colour(0xFDD5B1).in_256() == 223);
  CHECK(colour(0x1D1B1C).in_256() == 234);
  CHECK(colour(0xC01010).in_8() == tui::Ansi::red);
  CHECK(colour(0x1D1B1C).or_256(52).in_256() == 52);
  CHECK(colour(0xC01010).or_8(tui::Ansi::blue).in_8() == tui::Ansi::blue);
}

TEST_CASE("Symbols are reduced to those of the console's font, or of ASCII") {
  tui::Canvas canvas({20, 1});
  canvas.write(Point{0, 0}, "╭─▄▆…● Ωé ⚑ 1½", {});
  canvas.reduce_to_console();
  CHECK(canvas.text() == "┌─▄█~• Ωé * 1½\n");
  canvas.reduce_to_ascii();
  CHECK(canvas.text() == "+-##~* Ωé * 1.5\n");
}

}  // namespace tavli::test
