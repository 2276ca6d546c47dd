#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tui/parts/panel.hpp"

namespace tavli::tui {

/// How a finished game ended and where the match stands, with `more` lines under that. It goes in
/// `spare`, the free part of the panel, if it fits there, and otherwise over the middle of the
/// board. Returns what it leaves of `spare`, if it went there.
std::optional<Rect> draw_result(Canvas& canvas, const GamePanel& panel, const Layout& layout,
                                Rect spare, const std::vector<std::string>& more);

}  // namespace tavli::tui
