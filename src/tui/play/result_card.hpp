#pragma once

#include "tui/parts/panel.hpp"

namespace tavli::tui {

/// How a finished game ended and where the match stands. It goes in `spare`, the free part of the
/// panel, if it fits there, and otherwise over the middle of the board.
void draw_result(Canvas& canvas, const Showing& showing, const Table& table, Rect spare);

}  // namespace tavli::tui
