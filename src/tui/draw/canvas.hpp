#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tui/draw/geometry.hpp"
#include "tui/input/event.hpp"

namespace tavli::tui {

/// A number in the terminal's palette, or the colour that the terminal has by itself.
enum class Colour : std::int16_t { own = -1 };

enum class Emphasis : std::uint8_t { none, bold, reverse };

struct Style {
  Colour ink = Colour::own;
  Colour paper = Colour::own;
  Emphasis emphasis = Emphasis::none;

  bool operator==(const Style&) const = default;
};

struct Cell {
  char32_t glyph = U' ';  ///< 0 in the second column of a wide glyph.
  Style style;
};

enum class Align : std::uint8_t { left, centre, right };

/// A picture of the screen, and what a click on each part of it means. Drawing off the edge is
/// harmless, and control characters never get in.
class Canvas {
 public:
  explicit Canvas(Size size, Style style = {});

  Rect bounds() const { return {0, 0, size_.width, size_.height}; }
  const Cell& at(Point point) const { return cells_[point.y * size_.width + point.x]; }

  void put(Point point, Cell cell);
  void fill(Rect area, Cell cell);
  /// Returns the column after the text.
  int write(Point start, std::string_view text, Style style);
  /// Writes one line, shortened to fit.
  void write(Rect line, std::string_view text, Style style, Align align = Align::left);
  /// Writes wrapped text, as much as fits, and returns the rows used.
  int write_paragraph(Rect area, std::string_view text, Style style);
  void outline(Rect area, Style style);

  /// Replaces arrows, lines and other symbols with their nearest ASCII. Letters stay.
  void reduce_to_ascii();

  /// Later areas cover earlier ones.
  void on_click(Rect area, Event event);
  std::optional<Event> click_at(Point point) const;

  /// The glyphs alone, a line for each row.
  std::string text() const;

 private:
  struct Hotspot {
    Rect area;
    Event event;
  };

  Size size_;
  std::vector<Cell> cells_;
  std::vector<Hotspot> hotspots_;
};

}  // namespace tavli::tui
