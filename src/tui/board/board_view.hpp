#pragma once

#include <optional>

#include <tavli/core/variant.hpp>

#include "tui/board/scene.hpp"
#include "tui/draw/canvas.hpp"
#include "tui/draw/theme.hpp"

namespace tavli::tui {

/// All that the screens need to know of one game's board.
class BoardView {
 public:
  virtual ~BoardView() = default;

  /// The size of the largest board that fits, if any does.
  virtual std::optional<Size> fit(const State& state, Size room, const Theme& theme) const = 0;
  /// Draws in an area of a size that fit() gave, and makes every place clickable.
  virtual void draw(Canvas& canvas, Rect area, const Scene& scene, const Theme& theme) const = 0;
  /// Where a place of the side to move lies among the others, for the arrow keys.
  virtual Point locate(const State& state, Place place, Side near) const = 0;
};

const BoardView& dama_view();
const BoardView& fevga_view();

}  // namespace tavli::tui
