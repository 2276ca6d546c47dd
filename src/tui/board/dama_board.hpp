#pragma once

#include "tui/board/board_view.hpp"

// The parts of Dama's view.
namespace tavli::tui::dama_board {

std::optional<Size> fit(const State& state, Size room, const Theme& theme);
void draw(Canvas& canvas, Rect area, const Scene& scene, const Theme& theme);
/// A square's column and row on the screen's board.
Point locate(const State& state, Place place, Side near);

std::vector<Lesson> lessons(text::Language language, const Variant& variant);

}  // namespace tavli::tui::dama_board
