#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tui/parts/panel.hpp"

namespace tavli::tui {

struct ResultNotes {
  std::string warning;            ///< Stands above the score, where no window cuts it off.
  std::vector<std::string> more;  ///< Faint lines at the foot.
};

/// How a finished game ended and where the match stands. It is drawn only if it fits in `spare`,
/// the free part of the panel, and then returns what it leaves.
std::optional<Rect> draw_result_in(Canvas& canvas, const GamePanel& panel, Rect spare,
                                   const ResultNotes& notes);
/// The same over the middle of the board. In a narrow window it covers part of the panel too.
void draw_result_over(Canvas& canvas, const GamePanel& panel, Rect board, const ResultNotes& notes);

}  // namespace tavli::tui
