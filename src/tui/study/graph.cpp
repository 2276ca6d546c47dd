#include "tui/study/graph.hpp"

#include <algorithm>

#include "tui/art/chart.hpp"

namespace tavli::tui {

void draw_graph(Canvas& canvas, Rect area, const Review& review, std::size_t turn_index,
                const Theme& theme) {
  if (review.turns.empty() || area.is_empty()) return;
  art::Chart chart{.cursor = std::min(turn_index, review.turns.size() - 1)};
  for (const ReviewedTurn& turn : review.turns) {
    chart.turns.push_back({static_cast<float>(turn.chance_before(Side::white)),
                           static_cast<float>(turn.chance_of(Side::white)),
                           static_cast<int>(turn.mark)});
  }
  art::paint(canvas, area, chart, theme);
  for (int x = 0; x < area.width; ++x) {
    canvas.on_click({area.x + x, area.y, 1, area.height}, Chosen{chart.turn_at(x, area.width)});
  }
}

void draw_progress(Canvas& canvas, Rect line, double share, const Theme& theme) {
  canvas.fill(line, {U'░', theme.text.faint});
  line.width = static_cast<int>(share * line.width);
  canvas.fill(line, {U'█', theme.text.accent});
}

}  // namespace tavli::tui
