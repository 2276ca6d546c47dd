#pragma once

#include <string_view>

#include <tavli/core/side.hpp>

#include "tui/art/tableau.hpp"
#include "tui/draw/canvas.hpp"
#include "tui/draw/theme.hpp"

// The art that stands beside a board.
namespace tavli::tui {

/// A side's piece, two columns wide, to stand beside a name.
void draw_swatch(Canvas& canvas, Point start, Side side, const Theme& theme, art::Crown crown = {});

/// The columns that a banner of that many rows needs.
int banner_width(std::string_view text, int rows, const Theme& theme);

/// Large lettering in the middle of the area, for a score or the title. It has digits, the space,
/// `- – : ½` and the letters of the program's and the games' names, which it writes in capitals. It
/// shrinks to fit. Any other text, or no room for three rows, gives one bold line.
void draw_banner(Canvas& canvas, Rect area, std::string_view text, const Theme& theme);

/// A branch on each side of an area, where there are pixels and room within the bounds.
void draw_laurels(Canvas& canvas, Rect within, Rect area, const Theme& theme);

}  // namespace tavli::tui
