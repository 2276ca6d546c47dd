#include "tui/study/graph.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace tavli::tui {

void draw_graph(Canvas& canvas, Rect area, const Review& review, std::size_t turn_index,
                const Theme& theme) {
  constexpr std::u32string_view eighths = U" ▁▂▃▄▅▆▇█";
  const std::size_t turns = review.turns.size();
  const int rows = area.height - 1;
  const Colour white = theme.pieces[Side::white].body;
  const Colour black = theme.pieces[Side::black].rim;

  for (int x = 0; x < area.width && turns > 0; ++x) {
    // A column stands for several turns in a long game, and a turn for several columns in a short
    // one.
    const std::size_t first = x * turns / area.width;
    const std::size_t end = std::max(first + 1, (x + 1) * turns / area.width);
    const auto covered = std::span(review.turns).subspan(first, end - first);
    const auto worst = std::ranges::max_element(covered, {}, &ReviewedTurn::mark);
    const bool is_middle = x == static_cast<int>((2 * turn_index + 1) * area.width / (2 * turns));
    const double chance =
        (is_middle ? review.turns[turn_index] : covered.back()).chance_of(Side::white);

    const auto filled = static_cast<int>(std::lround(chance * 8 * rows));
    for (int row = 0; row < rows; ++row) {
      const int part = std::clamp(filled - 8 * (rows - 1 - row), 0, 8);
      const Colour ink = is_middle ? theme.cues.cursor : white;
      const bool solid = part == 8 && theme.colours != ColourDepth::none;
      canvas.put({area.x + x, area.y + row},
                 solid ? Cell{U' ', {ink, ink}} : Cell{eighths[part], {ink, black}});
    }
    const char32_t sign = is_middle ? U'▲' : worst->mark == Mark::none ? U'─' : U'?';
    const Style style = is_middle                      ? theme.text.accent
                        : worst->mark >= Mark::mistake ? theme.text.warning
                                                       : theme.text.faint;
    canvas.put({area.x + x, area.y + rows}, {sign, style});
    canvas.on_click({area.x + x, area.y, 1, area.height},
                    Chosen{first + (worst - covered.begin())});
  }
}

void draw_progress(Canvas& canvas, Rect line, double share, const Theme& theme) {
  canvas.fill(line, {U'░', theme.text.faint});
  line.width = static_cast<int>(share * line.width);
  canvas.fill(line, {U'█', theme.text.accent});
}

}  // namespace tavli::tui
