#pragma once

#include "tui/board/board_view.hpp"

namespace tavli::tui {

/// Where a board and the panel beside it go. Whatever has no room is empty.
struct Layout {
  Rect board;
  Rect panel;
  Rect heading;  ///< One line over the board, which stands in for the panel.

  bool has_board() const { return board.width > 0; }
  bool has_panel() const { return panel.width > 0; }
};

Rect above_footer(Rect bounds);
const BoardView& view_of(const Variant& variant);

/// For play. In a small window the panel goes before the board shrinks.
Layout lay_out_game(Rect bounds, const BoardView& view, const State& state, const Theme& theme);

/// The smallest window in which lay_out_game() finds room for a board.
Size least_window(const BoardView& view, const State& state, const Theme& theme);

/// For words with a picture beside them. In a small window the board goes.
Layout lay_out_illustrated(Rect bounds, const BoardView& view, const State& state,
                           const Theme& theme);

}  // namespace tavli::tui
