#pragma once

#include <cstddef>
#include <vector>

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

}  // namespace tavli::tui::art
