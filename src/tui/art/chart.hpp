#pragma once

#include <cstddef>
#include <vector>

#include <tavli/core/side.hpp>

#include "tui/draw/canvas.hpp"
#include "tui/draw/theme.hpp"

namespace tavli::tui::art {

/// White's chances through a game, about a line at 50%.
struct Chart {
  struct Swing {
    float before = 0;
    float after = 0;
    int gravity = 0;  ///< Of the error, from 1 to 3, or 0 if the turn was none.
  };

  std::vector<Swing> turns;  ///< At least one.
  std::size_t cursor = 0;

  /// The turn that a column stands for: the cursor's, or else the worst of those that share it.
  std::size_t turn_at(int column, int columns) const;
  /// The one column that holds the middle of a turn.
  int column_of(std::size_t turn, int columns) const;
};

/// In cells the last row shows the errors and the cursor.
void paint(Canvas& canvas, Rect area, const Chart& chart, const Theme& theme);

/// An upright bar, one or two columns wide, that the sides share by their chances. Each side's part
/// grows from its own end of the board, and a notch marks 50%.
void draw_chances_bar(Canvas& canvas, Rect area, double white_chance, Side near,
                      const Theme& theme);

}  // namespace tavli::tui::art
