#pragma once

#include <optional>

#include "tui/parts/panel.hpp"

namespace tavli::tui {

/// How a finished game ended and where the match stands. It goes in `spare`, the free part of the
/// panel, if it fits there, and otherwise over the middle of the board. Returns what it
/// leaves of `spare`, if it went there.
std::optional<Rect> draw_result(Canvas& canvas, const Showing& showing, const Table& table,
                                Rect spare);

}  // namespace tavli::tui
