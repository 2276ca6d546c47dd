#pragma once

#include <functional>
#include <string>

#include "tui/parts/panel.hpp"

namespace tavli::tui {

/// Gives what is written after the turn with that index, such as "??".
using MarkOf = std::function<std::string(std::size_t)>;

/// The turns around the last of `turn_count`. A click on one sends Chosen with its index.
void draw_moves(Canvas& canvas, Rect area, const Showing& showing, std::size_t turn_count,
                const MarkOf& mark_of = {});

}  // namespace tavli::tui
