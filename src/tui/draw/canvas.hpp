#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tui/draw/colour.hpp"
#include "tui/draw/picture.hpp"
#include "tui/geometry/geometry.hpp"
#include "tui/input/event.hpp"

namespace tavli::tui {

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
  /// The accents that combine with the glyph, then zeros. Curses keeps no more than four.
  std::array<char32_t, 4> marks{};

  bool operator==(const Cell&) const = default;
};

/// A picture, and the cells that it fills.
struct Placement {
  Rect area;
  PicturePtr picture;
};

enum class Align : std::uint8_t { left, centre, right };

/// One frame of the screen, and what a click on each part of it means. Drawing off the edge is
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

  /// Fills the cells with a picture, which has exactly their size in pixels. Whatever is drawn
  /// afterwards covers it, cell by cell.
  void place(Rect area, PicturePtr picture);
  const std::vector<Placement>& placements() const { return placements_; }
  /// The placement that shows in a cell, or null. As a `Cell`, such a one reads as a full block.
  const Placement* placement_at(Point point) const;

  /// Where the board was drawn, which its cells alone do not tell. Empty if there is none.
  Rect board() const { return board_; }
  void set_board(Rect area) { board_ = area; }

  /// Replaces symbols that the Linux console lacks with the nearest that it has.
  void reduce_to_console();
  /// Replaces arrows, lines and other symbols with their nearest ASCII. Letters stay.
  void reduce_to_ascii();

  /// Later areas cover earlier ones.
  void on_click_in(Box area, Event event);
  void on_click(Rect area, Event event) { on_click_in(Box::of(area), std::move(event)); }
  /// Finer than cells, since two squares of a picture can share one.
  std::optional<Event> click_at(Spot point) const;
  /// An area beside a place, which takes no click but catches a piece that is dropped.
  void on_drop_in(Box area, Place place) { catchments_.emplace_back(area, place); }
  std::optional<Place> drop_at(Spot point) const;

  /// The glyphs alone, a line for each row.
  std::string text() const;

 private:
  struct Hotspot {
    Box area;
    Event event;
  };

  void add_mark(Point point, char32_t mark);

  Size size_;
  std::vector<Cell> cells_;
  std::vector<Placement> placements_;
  /// For each cell, which placement shows there, counted from 1; or 0.
  std::vector<std::uint16_t> showing_;
  std::vector<Hotspot> hotspots_;
  std::vector<std::pair<Box, Place>> catchments_;
  Rect board_;
};

}  // namespace tavli::tui
