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

/// Which of the two a small window makes room for. In play it is the board, but elsewhere the panel
/// has the task, the notes or the computer's lines.
enum class Priority : std::uint8_t { board, panel };

Layout lay_out_game(Rect bounds, const BoardView& view, const State& state, const Theme& theme,
                    Priority priority);

/// The smallest window in which lay_out_game() finds room for a board.
Size least_window(const BoardView& view, const State& state, const Theme& theme);

/// For words with a picture beside them. In a small window the board goes.
Layout lay_out_illustrated(Rect bounds, const BoardView& view, const State& state,
                           const Theme& theme);

}  // namespace tavli::tui
