#pragma once

#include <vector>

#include "tui/art/tableau.hpp"

// Marks that are written in characters, whether the board under them is of blocks or of letters.
namespace tavli::tui::art {

struct PlacedGlyph {
  Point at;
  char32_t glyph = U' ';
};
using Glyphs = std::vector<PlacedGlyph>;

/// The cell in the middle of a box; of two, the upper or the left.
Point middle_cell(Box box);

/// Text in the middle of a box.
Glyphs glyphs_of(Box box, std::string_view text);
/// An arrow that bends runs in box-drawing lines, and a straight one in a row of small ones.
Glyphs glyphs_of(const Arrow& arrow, const Theme& theme);
/// What stands where an arrow ends: its point if it is bent, and its tag.
Glyphs head_of(const Arrow& arrow);
Glyphs glyphs_of(const Course& course, const Theme& theme);
/// The pips, or the number where there is no room for them.
Glyphs glyphs_of(const Die& die);

}  // namespace tavli::tui::art
