#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "tui/draw/canvas.hpp"
#include "tui/draw/display.hpp"

struct screen;

namespace tavli::tui {

/// The text of the screen, through curses, which has the terminal until this is destroyed. It keeps
/// away from the cells that show pictures.
class CursesScreen {
 public:
  enum class Entry : std::uint8_t { from_database, common };

  CursesScreen(Entry entry, ColourDepth depth);
  ~CursesScreen();
  CursesScreen(const CursesScreen&) = delete;
  CursesScreen& operator=(const CursesScreen&) = delete;

  /// What was asked for, or less if curses cannot do it.
  ColourDepth depth() const { return depth_; }
  Size size() const;
  /// Takes on the window's size, if that is known. The next frame starts by clearing the screen.
  void start_afresh(Size window);
  /// Whether so many pairs of colours have been used that it is time to start afresh.
  bool is_short_of_pairs() const;

  /// Pictures will be shown only within `pictured`; elsewhere their cells get a plain colour.
  /// Returns how many cells changed.
  std::size_t show(const Canvas& canvas, Rect pictured);

 private:
  /// None where a picture shows.
  using Content = std::optional<Cell>;

  void write(Point point, const Content& content, Colour paper);
  short pair_for(Style style);
  int number_of(Colour colour) const;

  ::screen* screen_ = nullptr;
  ColourDepth depth_;
  /// Empty before the first frame.
  std::vector<Content> shown_;
  std::map<std::pair<int, int>, short> pairs_;
};

}  // namespace tavli::tui
