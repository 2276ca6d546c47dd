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

struct Card {
  std::vector<CardLine> above;
  int score_rows = 0;
  std::vector<CardLine> below;

  int height() const { return static_cast<int>(above.size() + below.size()) + score_rows + 3; }
};

void add_wrapped(std::vector<CardLine>& lines, const std::string& words, Style style, int width) {
  for (std::string& line : wrapped_by_clause(words, width))
    lines.push_back({std::move(line), style});
}

/// A row for each player, with what they scored in each of the latest games.
void add_strip(std::vector<CardLine>& lines, const GamePanel& panel, Style style, int width) {
  const std::vector<Round>& rounds = panel.match.rounds();
  if (rounds.size() < 2) return;
  const int name_width = std::min(width / 2, std::max(columns_of(panel.name_of(Seat::first)),
                                                      columns_of(panel.name_of(Seat::second))));
  const std::size_t count =
      std::min<std::size_t>(rounds.size(), std::max(0, width - name_width - 1) / 2);
  for (const Seat seat : both_seats) {
    std::string row = panel.name_of(seat, name_width);
    row.append(name_width + 1 - columns_of(row), ' ');
    for (const Round& round : std::span(rounds).last(count)) {
      const Outcome outcome = round.game.outcome().value_or(Outcome{});
      const bool won = outcome.winner == round.side_of(seat);
      row += !outcome.winner ? " ½"
             : won           ? fmt::format(" {}", static_cast<int>(outcome.stake))
                             : " ·";
    }
    lines.push_back({std::move(row), style});
  }
}

Card card_for(const GamePanel& panel, Size room, const ResultNotes& notes) {
  const Language language = panel.context.language();
  const TextStyles styles = panel.context.theme().text;
  const Outcome outcome = panel.match.game().outcome().value_or(Outcome{});
  Card card;
  add_wrapped(card.above, text::headline(language, panel.match), styles.accent, room.width);
  card.above.push_back({"", styles.plain});
  add_wrapped(card.above, text::ending_reason(language, outcome), styles.plain, room.width);
  add_wrapped(card.above, notes.warning, styles.warning, room.width);
  add_strip(card.below, panel, styles.plain, room.width);
  for (const std::string& line : notes.more)
    add_wrapped(card.below, line, styles.faint, room.width);
  const int spare_rows = room.height - card.height();
  card.score_rows = spare_rows >= 8 ? 5 : spare_rows >= 3 ? 3 : 1;
  return card;
}

Rect draw_card(Canvas& canvas, const GamePanel& panel, Rect area, const Card& card) {
  canvas.fill(area, {U' ', panel.context.theme().text.plain});
  canvas.on_click(area, Tick{});
  const auto draw_lines = [&](const std::vector<CardLine>& lines) {
    for (const CardLine& line : lines) {
      // The headline stands in a rule.
      const bool is_ruled = line.style == panel.context.theme().text.accent &&
                            columns_of(line.words) + 4 <= area.width;
      if (is_ruled) canvas.fill(area.row(0), {U'═', line.style});
      canvas.write(area.row(0), is_ruled ? " " + line.words + " " : line.words, line.style,
                   Align::centre);
      area = area.below(1);
    }
  };
  draw_lines(card.above);
  area = panel.draw_score(canvas, area.below(1), card.score_rows);
  draw_lines(card.below);
  return area;
}

}  // namespace

std::optional<Rect> draw_result_in(Canvas& canvas, const GamePanel& panel, Rect spare,
                                   const ResultNotes& notes) {
  if (spare.width < roomy_panel) return std::nullopt;
  const Card card = card_for(panel, spare.size(), notes);
  if (card.height() > spare.height) return std::nullopt;
  return draw_card(canvas, panel, spare, card);
}

void draw_result_over(Canvas& canvas, const GamePanel& panel, Rect board,
                      const ResultNotes& notes) {
  constexpr int card_width = 44;  // It leaves the sides of the smallest Fevga board in view.
  const TextStyles styles = panel.context.theme().text;
  const int width = std::min(card_width, canvas.bounds().width - 4);
  const Card card = card_for(panel, {width, board.height - 2}, notes);
  Rect area = board.centred({width, card.height() - (card.below.empty() ? 1 : 0)});
  area.x = std::max(area.x, 2);
  area.y = std::max(area.y, 1);
  canvas.fill(area.inset(-2, -1), {U' ', styles.plain});
  draw_card(canvas, panel, area, card);
  canvas.outline(area.inset(-2, -1), styles.accent);
}

}  // namespace tavli::tui
