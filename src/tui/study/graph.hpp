#pragma once

#include "core/review.hpp"
#include "tui/draw/canvas.hpp"
#include "tui/draw/theme.hpp"

namespace tavli::tui {

/// White's chances across a game, rising from the bottom, over a row that shows the errors and the
/// turn in hand. A click sends Chosen with a turn's index.
void draw_graph(Canvas& canvas, Rect area, const Review& review, std::size_t turn_index,
                const Theme& theme);

/// A line that is filled to that share of its width.
void draw_progress(Canvas& canvas, Rect line, double share, const Theme& theme);

}  // namespace tavli::tui
