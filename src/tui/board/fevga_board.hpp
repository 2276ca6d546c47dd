#pragma once

#include "tui/board/board_view.hpp"

// The parts of Fevga's view.
namespace tavli::tui::fevga_board {

std::optional<Size> fit(Size room, const Theme& theme);
void draw(Canvas& canvas, Rect area, const Scene& scene, const Theme& theme);

/// The column and half (0 for the top) of a side's point. The twelve columns of points count from
/// 0, and a tray lies just outside them.
Point locate(Side owner, int point, Side near);

std::vector<Lesson> lessons(text::Language language, const Variant& variant);

}  // namespace tavli::tui::fevga_board
