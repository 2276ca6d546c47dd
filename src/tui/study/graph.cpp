#include "tui/study/graph.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace tavli::tui {

void draw_graph(Canvas& canvas, Rect area, const Review& review, std::size_t turn_index,
                const Theme& theme) {
  constexpr std::u32string_view eighths = U" ▁▂▃▄▅▆▇█";
  // By Mark. Question marks would run together, and two side by side would read as a blunder.
  const std::u32string_view signs = theme.charset == Charset::unicode ? U"─·•●" : U"-.oO";
  const std::size_t turns = review.turns.size();
  const auto width = static_cast<std::size_t>(area.width);
  const int rows = area.height - 1;
  const Colour white = theme.pieces[Side::white].body;
  const Colour black = theme.pieces[Side::black].rim;

  // The first turn whose middle is in that column or after it.
  const auto first_from = [turns, width](int x) {
    return (2 * turns * x + width - 1) / (2 * width);
  };

  for (int x = 0; x < area.width && turns > 0; ++x) {
    // A column holds several turns in a long game. In a short one, most only widen a neighbour's.
    const bool holds_turns = first_from(x + 1) > first_from(x);
    const std::size_t first = holds_turns ? first_from(x) : (2 * turns * x + turns) / (2 * width);
    const std::size_t end = holds_turns ? first_from(x + 1) : first + 1;
    const auto covered = std::span(review.turns).subspan(first, end - first);
    const auto worst = std::ranges::max_element(covered, {}, &ReviewedTurn::mark);
    const Mark mark = holds_turns ? worst->mark : Mark::none;
    const bool is_cursor = holds_turns && first <= turn_index && turn_index < end;
    const double chance =
        (is_cursor ? review.turns[turn_index] : covered.back()).chance_of(Side::white);

    const auto filled = static_cast<int>(std::lround(chance * 8 * rows));
    for (int row = 0; row < rows; ++row) {
      const int part = std::clamp(filled - 8 * (rows - 1 - row), 0, 8);
      const Colour ink = is_cursor ? theme.cues.cursor : white;
      const bool solid = part == 8 && theme.colours != ColourDepth::none;
      canvas.put({area.x + x, area.y + row},
                 solid ? Cell{U' ', {ink, ink}} : Cell{eighths[part], {ink, black}});
    }
    const char32_t sign = is_cursor ? U'▲' : signs.at(static_cast<std::size_t>(mark));
    const Style style = is_cursor               ? theme.text.accent
                        : mark >= Mark::mistake ? theme.text.warning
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
