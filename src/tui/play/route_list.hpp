#pragma once

#include "tui/parts/panel.hpp"
#include "tui/play/move_entry.hpp"

namespace tavli::tui {

/// Whether the piece in hand has a choice of captures, at least one of several jumps.
bool has_rival_routes(const MoveEntry& entry);

/// Lists the routes with what each takes. A click on one sends Chosen with its index.
void draw_routes(Canvas& canvas, Rect area, const Showing& showing, const MoveEntry& entry);

}  // namespace tavli::tui
