#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "tui/draw/canvas.hpp"
#include "tui/draw/display.hpp"

namespace tavli::tui::art {

enum class Shape : std::uint8_t { block, disc, spike_up, spike_down };

/// Shapes painted finer than the cells. Each cell is sampled 8 by 8, and is then shown as the
/// block character and the two colours that match its samples best.
class Mosaic {
 public:
  Mosaic(Rect area, Blocks blocks, Colour ground);

  void paint(Shape shape, Box box, Colour colour);
  /// Paints a shape whose outline matters more than what lies behind it: each cell on the outline
  /// keeps just one other colour.
  void stamp(Shape shape, Box box, Colour colour);
  /// Paints all of an area that has the colour of its very corner, and so goes behind a disc.
  void flood(Rect area, Colour colour);
  /// The colour that covers most of a cell, for text that is written over it.
  Colour main_colour(Point cell) const;
  void copy_to(Canvas& canvas) const;

 private:
  /// Bit 8 * row + column stands for one sample.
  using Samples = std::uint64_t;

  struct Patch {
    Samples samples = 0;
    Colour colour{};
  };
  /// A cell shows two colours, so little is lost by remembering only its largest few.
  using Patches = std::array<Patch, 4>;

  /// Calls `visit(patches, samples)` for each cell that the shape touches.
  template <class Visit>
  void trace(Shape shape, Box box, Visit visit);
  static Patch largest(const Patches& patches, Samples within);
  static void cover(Patches& patches, Patch patch);
  std::size_t index_of(Point cell) const;
  Cell best_match(const Patches& patches) const;

  Rect area_;
  Blocks blocks_;
  std::vector<Patches> cells_;
};

}  // namespace tavli::tui::art
