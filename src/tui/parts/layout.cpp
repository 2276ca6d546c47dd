#include "tui/parts/layout.hpp"

#include <algorithm>

#include "tui/parts/footer.hpp"

namespace tavli::tui {
namespace {

constexpr Size usual_window{80, 24};
constexpr Size least_panel{19, 14};
constexpr int least_page_width = 34;
constexpr int full_panel_height = 20;
constexpr int widest_panel = 46;

/// A larger window gives some of its room to the panel, and some to a margin round the board.
Size board_room(Rect room, int least_width) {
  const int spare = std::max(0, room.width - usual_window.width);
  const int margin_rows = room.height >= 30 ? 2 : 0;
  return {room.width - std::min(least_width + 1 + spare * 2 / 5, widest_panel + 8),
          room.height - margin_rows};
}

Layout side_by_side(Rect room, Size board, int least_width) {
  const int spare = room.width - board.width;
  const int gap = std::clamp(1 + (spare - least_width) / 3, 1, 4);
  const int margins = spare - gap - least_width >= 4 ? 2 : 0;
  const int panel_width = std::min(spare - gap - margins, widest_panel);
  const Rect both = room.centred({board.width + gap + panel_width, board.height});
  // The panel starts just inside the board's frame, unless it needs the rows above.
  const int top = std::clamp(room.height - full_panel_height, 0, both.y + 1);
  const int bottom = std::max(both.bottom(), std::min(room.height, top + usual_window.height));
  return {.board = {both.x, both.y, board.width, board.height},
          .panel = {both.right() - panel_width, top, panel_width, bottom - top}};
}

}  // namespace

Rect above_footer(Rect bounds) { return {0, 0, bounds.width, bounds.height - footer_rows}; }

const BoardView& view_of(const Variant& variant) {
  return variant.info().game == "dama" ? dama_view() : fevga_view();
}

Layout lay_out_game(Rect bounds, const BoardView& view, const State& state, const Theme& theme,
                    Priority priority) {
  const Rect room = above_footer(bounds);
  const auto beside = view.fit(state, board_room(room, least_panel.width), theme);
  const auto alone = view.fit(state, room.below(1).size(), theme);
  const bool panel_costs_nothing = beside && (!alone || beside->holds(*alone));
  const bool panel_comes_first = bounds.size().holds(usual_window) ||
                                 (priority == Priority::panel && room.height >= full_panel_height);
  if (beside && room.height >= least_panel.height && (panel_comes_first || panel_costs_nothing))
    return side_by_side(room, *beside, least_panel.width);
  if (!alone) return {.heading = room.row(0)};
  // What the panel would have said stands under the board.
  for (int words_rows = priority == Priority::panel ? 3 : 0; words_rows > 0; --words_rows) {
    const Rect over_words{room.x, room.y + 1, room.width, room.height - 1 - words_rows};
    if (const auto board = view.fit(state, over_words.size(), theme))
      return {.board = over_words.centred(*board), .heading = room.row(0)};
  }
  return {.board = room.below(1).centred(*alone), .heading = room.row(0)};
}

Size least_window(const BoardView& view, const State& state, const Theme& theme) {
  const auto has_board = [&](int width, int height) {
    return lay_out_game({0, 0, width, height}, view, state, theme.in_cells(), Priority::board)
        .has_board();
  };
  Size least = usual_window;
  while (has_board(least.width - 1, least.height)) --least.width;
  while (has_board(least.width, least.height - 1)) --least.height;
  return least;
}

Layout lay_out_illustrated(Rect bounds, const BoardView& view, const State& state,
                           const Theme& theme) {
  const Rect room = above_footer(bounds);
  const auto board = view.fit(state, board_room(room, least_page_width + 1), theme);
  if (!board) return {.panel = room.inset(1, 0)};
  return side_by_side(room, *board, least_page_width);
}

}  // namespace tavli::tui
