#include "tui/play/result_card.hpp"

#include <algorithm>

#include "text/common.hpp"
#include "tui/draw/columns.hpp"

namespace tavli::tui {
namespace {

struct CardLine {
  std::string words;
  Style style;
};

std::vector<CardLine> result_lines(const Showing& showing, int width) {
  const text::Language language = showing.context.language;
  const TextStyles styles = showing.context.theme().text;
  const Match& match = showing.match;
  const Outcome outcome = *match.game().outcome();
  const std::string first = showing.name_of(Seat::first);
  const std::string second = showing.name_of(Seat::second);

  std::vector<CardLine> lines;
  const auto add = [&lines, width](std::string words, Style style) {
    // A line that is too long breaks best after its colon.
    const std::size_t colon = words.find(": ");
    if (columns_of(words) > width && colon != std::string::npos && words.rfind(": ") == colon)
      words[colon + 1] = '\n';
    for (std::string& line : wrapped(words, width)) lines.push_back({std::move(line), style});
  };
  std::string verdict = text::verdict(language, outcome);
  if (outcome.winner) verdict += " · " + showing.name_of(match.round().seat_of(*outcome.winner));
  add(verdict, styles.accent);
  add(text::ending_reason(language, outcome), styles.plain);
  add(text::standing(language, match.setup().players,
                     {{match.score(Seat::first), match.score(Seat::second)}}),
      styles.strong);
  if (const auto winner = match.winner())
    add(text::wins_match(language, showing.name_of(*winner)), styles.accent);

  const BySeat<int>& taken_back = match.round().taken_back;
  add(text::turns_taken_back(language, first, taken_back[Seat::first], second,
                             taken_back[Seat::second]),
      styles.faint);
  if (const auto seed = match.disclosed_seed()) {
    add(text::dice_seed(language, static_cast<std::uint64_t>(*seed)), styles.faint);
  }
  return lines;
}

}  // namespace

std::optional<Rect> draw_result(Canvas& canvas, const Showing& showing, const Table& table,
                                Rect spare) {
  constexpr int least_width = 30;
  constexpr int card_width = 46;  // It leaves the sides of the smallest Fevga board in view.
  const TextStyles styles = showing.context.theme().text;
  const auto draw = [&](Rect area, const std::vector<CardLine>& lines, Align align) {
    canvas.fill(area, {U' ', styles.plain});
    canvas.on_click(area, Tick{});
    for (const CardLine& line : lines) {
      canvas.write(area.row(0), line.words, line.style, align);
      area = area.below(1);
    }
    return area;
  };
  std::vector<CardLine> lines = result_lines(showing, spare.width);
  if (spare.width >= least_width && spare.height >= std::ssize(lines)) {
    return draw(spare, lines, Align::left);
  }

  const Rect under = table.has_board() ? table.board : canvas.bounds();
  const int width = std::min(card_width, canvas.bounds().width - 4);
  lines = result_lines(showing, width);
  Rect card = under.centred({width, static_cast<int>(lines.size())});
  card.x = std::max(card.x, 2);
  canvas.fill(card.inset(-2, -1), {U' ', styles.plain});
  canvas.outline(card.inset(-2, -1), styles.accent);
  draw(card, lines, Align::centre);
  return std::nullopt;
}

}  // namespace tavli::tui
