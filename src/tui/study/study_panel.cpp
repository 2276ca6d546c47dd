#include "tui/study/study_panel.hpp"

#include <algorithm>

#include <fmt/ranges.h>

#include "core/unicode.hpp"
#include "forms/study.hpp"
#include "text/common.hpp"
#include "text/reason.hpp"
#include "text/review.hpp"
#include "text/study.hpp"
#include "tui/art/chart.hpp"
#include "tui/draw/columns.hpp"

namespace tavli::tui {
namespace {

/// A panel this tall has room for everything at once.
constexpr int tall_study_panel = 30;

void draw_progress(Canvas& canvas, Rect line, std::size_t done, std::size_t total,
                   const Theme& theme) {
  canvas.fill(line, {U'░', theme.text.faint});
  line.width = static_cast<int>(done * line.width / std::max<std::size_t>(total, 1));
  canvas.fill(line, {U'█', theme.text.accent});
}

/// Figures in columns, for the right of a row.
std::string in_columns(const std::vector<std::string>& figures, int panel_width) {
  const int width = panel_width >= roomy_panel || figures.size() < 4 ? 6 : 5;
  std::string row;
  for (const std::string& figure : figures) {
    row.append(std::max(1, width - columns_of(figure)), ' ').append(figure);
  }
  return row.substr(row.find_first_not_of(' '));
}

std::string in_points(Language language, double share) {
  return share < 0.0995 ? text::in_tenths(language, 100 * share)
                        : fmt::format("{:.0f}", 100 * share);
}

std::vector<std::string> figures_of(Language language, const RankedLine& line) {
  using text::analysis::percent;
  if (!line.doubles) return {percent(line.chance), std::to_string(line.depth)};
  return {percent(line.chance), percent(line.doubles->win), percent(line.doubles->loss),
          in_points(language, line.cost)};
}

}  // namespace

StudyPanel::StudyPanel(const Context& context, const control::StudyController& controller)
    : study(controller),
      game{context, study.study().match, study.study().round_index, study.study().number,
           &study.game()} {}

std::string StudyPanel::status(int width) const {
  const auto number = [this](std::size_t turn_count) {
    return forms::move_number(study, turn_count);
  };
  const Side mover = study.game().state()->to_move();
  if (study.is_retrying() || study.length() == 0) return game.to_play(mover, width);
  if (const auto fork = study.notebook().fork())
    return text::study::variation_from(language(), number(*fork + 1));
  return text::study::move_of(language(), number(study.in_hand()), number(study.length()));
}

bool StudyPanel::hides_answer() const {
  return game.context.screens.all().back()->is_dialog() && study.opens_on_quiz();
}

std::string StudyPanel::notes() const {
  if (study.is_retrying())
    return study.answer() ? "" : forms::retry_task(language(), study, game.fixed_numbers());
  std::vector<std::string> parts;
  if (const ReviewedTurn* finding = study.finding()) {
    if (!hides_answer()) parts = text::review::reasons(language(), *study.game().state(), *finding);
    if (study.shown() == 0 && !study.is_analysing())
      parts.push_back(text::study::graph_legend(language()));
  }
  if (study.in_hand() == 0) {
    for (const char* const tag : {"Event", "Site"}) {
      const std::string_view value = study.study().replay.record.value(tag);
      if (study.study().source && value != "?") parts.emplace_back(value);
    }
  }
  const Notes notes = forms::notes_in_view(study, study.in_hand());
  parts.push_back(forms::readings_of(language(), notes));
  parts.push_back(notes.words());
  if (const auto& fault = study.study().fault; fault && study.notebook().is_at_original_end()) {
    parts.push_back(text::explain(language(), *fault));
  }
  std::erase(parts, "");
  return fmt::format("{}", fmt::join(parts, "\n"));
}

void StudyPanel::draw(Canvas& canvas, const Layout& layout, const Scene& scene,
                      Excerpt& excerpt) const {
  const Theme theme = game.context.theme();
  draw_bar(canvas, layout, scene.near);
  if (!layout.has_panel() || study.chore()) excerpt = {};
  if (!layout.has_panel()) return;
  const std::string words = notes();
  const bool is_tall = layout.panel.height >= tall_study_panel;
  const bool has_lines = study.is_analysing() && !study.is_retrying() && !study.game().outcome();
  const bool has_graph =
      !study.findings().empty() && !study.is_retrying() && (is_tall || !has_lines);
  const bool is_crowded = !is_tall && (has_lines || has_graph ||
                                       std::ssize(words) > 4 * std::ptrdiff_t{layout.panel.width});
  Rect area =
      is_crowded || (has_graph && has_lines) ? layout.panel : game.draw_title(canvas, layout.panel);
  if (const auto chore = study.chore()) {
    return draw_progress(canvas, area.row(0), chore->done, chore->total, theme);
  }
  if (has_graph) {
    area = draw_graph(canvas, area);
  } else if (!is_crowded) {
    area = game.draw_players(canvas, area, scene);
  }
  canvas.write(area.row(0), status(area.width), theme.text.accent);
  area = area.below(is_crowded ? 1 : 2);
  if (has_lines) area = draw_lines(canvas, area);
  const int kept_for_moves = std::min(area.height / 3, 6);
  const int rows = excerpt.draw(canvas, {area.x, area.y, area.width, area.height - kept_for_moves},
                                words, game.context);
  if (study.is_retrying()) return;
  draw_studied_moves(canvas, area.below(rows + (rows > 0 ? 1 : 0)), game, study.in_hand(),
                     [this](std::size_t index) { return study.mark_at(index); });
}

void StudyPanel::draw_bar(Canvas& canvas, const Layout& layout, Side near) const {
  const std::optional<Analysis>& found = study.analyst().found();
  if (!found || !layout.has_board()) return;
  const double chance = found->best().chance;
  const Rect board = layout.board;
  // Where there is no margin, it takes the gap before the panel.
  const int x = board.x >= 2 ? board.x - 2 : board.right();
  art::draw_chances_bar(canvas, {x, board.y, 1, board.height},
                        study.game().state()->to_move() == Side::white ? chance : 1 - chance, near,
                        game.context.theme());
}

Rect StudyPanel::draw_graph(Canvas& canvas, Rect area) const {
  const auto turns = study.findings();
  const Theme theme = game.context.theme();
  const Rect graph{area.x, area.y + 1, area.width,
                   std::clamp(area.height / (study.is_analysing() ? 7 : 4) + 1, 3, 13)};
  const std::size_t at = study.shown_as_reviewed();
  art::Chart chart{.cursor = std::min(at, turns.size() - 1)};
  for (const ReviewedTurn& turn : turns) {
    chart.turns.push_back({static_cast<float>(turn.chance_before(Side::white)),
                           static_cast<float>(turn.chance_of(Side::white)),
                           static_cast<int>(turn.mark)});
  }
  art::paint(canvas, graph, chart, theme);
  for (int x = 0; x < graph.width; ++x) {
    canvas.on_click({graph.x + x, graph.y, 1, graph.height},
                    Chosen{.index = chart.turn_at(x, graph.width), .among = Among::graph});
  }
  for (const Side side : both_sides) {
    const ReviewedTurn& turn = turns[chart.cursor];
    const std::string before = text::review::percent(turn.chance_before(side));
    const std::string after = text::review::percent(turn.chance_of(side));
    std::string chances = at == turns.size() ? after : before;
    if (study.finding() != nullptr && before != after) chances += " → " + after;
    if (at < study.shown()) chances.clear();
    const std::string name = shortened_name(forms::name_of(language(), study, side),
                                            forms::name_of(language(), study, other(side)),
                                            area.width - 1 - columns_of(chances));
    canvas.write(Rect{area.x, side == Side::white ? area.y : graph.bottom(), area.width, 1},
                 fmt::format("{} {}", name, chances), theme.text.strong);
  }
  area = area.below(graph.height + 2);
  const bool has_room = area.height >= tall_study_panel / 2 && area.width >= roomy_panel;
  if (has_room && !study.is_analysing() && study.has_marks({})) {
    area =
        area.below(canvas.write_paragraph(area, text::study::legend(language()), theme.text.faint));
  }
  return area.below(1);
}

Rect StudyPanel::draw_lines(Canvas& canvas, Rect area) const {
  namespace words = text::study;
  const Theme theme = game.context.theme();
  const std::optional<Analysis>& found = study.analyst().found();
  const bool has_dice = !study.refusal_of(Action::ask_roll);
  if (study.lacks_roll()) {
    return area.below(
        canvas.write_paragraph(area, words::type_a_roll(language()), theme.text.plain) + 1);
  }
  const Side mover = study.game().state()->to_move();
  canvas.write(area.row(0), words::lines_for(language(), forms::name_of(language(), study, mover)),
               theme.text.strong);
  if (study.analyst().is_rolling_out()) {
    area = area.below(1);
    draw_progress(canvas, area.row(0), found ? found->games : 0, control::Analyst::rollout_games,
                  theme);
  }
  const std::vector<std::string> headings =
      has_dice ? std::vector<std::string>{words::win_heading(language()), "+2", "-2",
                                          words::cost_heading(language())}
               : std::vector{words::chances_heading(language()), words::depth_heading(language())};
  canvas.write(area.row(1), in_columns(headings, area.width), theme.text.faint, Align::right);
  area = area.below(2);
  Rect room = area;
  // A rollout was asked for, and its intervals take a row each, so it comes before the moves.
  if (!found || !found->best().margins)
    room.height = std::min(area.height, has_dice ? std::max(11, area.height / 2) : 9);
  // What follows keeps its place while the first lines are awaited.
  if (!found) return area.below(has_dice ? 11 : 10);
  for (std::size_t rank = 0; rank < found->lines.size() && room.height >= 2; ++rank) {
    room = draw_line(canvas, room, found->lines[rank], rank);
  }
  return area.below(room.y - area.y + 1);
}

Rect StudyPanel::draw_line(Canvas& canvas, Rect area, const RankedLine& line,
                           std::size_t rank) const {
  const TextStyles styles = game.context.theme().text;
  const State& state = *study.game().state();
  const std::string figures = in_columns(figures_of(language(), line), area.width);
  const std::string move =
      game.words().brief(language(), state, {{}, line.turn.steps}, game.fixed_numbers());
  const std::string label = fmt::format("{} {}", rank + 1, trimmed(move));
  const Style style = rank == 0 ? styles.accent : styles.plain;
  int rows = canvas.write_paragraph({area.x, area.y, area.width, area.height - 1}, label, style);
  // The rank must not read as part of a play.
  canvas.write(area.corner(), std::to_string(rank + 1), styles.faint);
  if (columns_of(label) + 1 + columns_of(figures) > area.width) ++rows;
  canvas.write(area.row(rows - 1), figures, styles.plain, Align::right);
  if (line.margins && rows < area.height) {
    canvas.write(area.row(rows++),
                 in_columns({"±" + in_points(language(), line.margins->chance), "", "",
                             "±" + in_points(language(), line.margins->cost)},
                            area.width),
                 styles.faint, Align::right);
  }
  if (!line.doubles) {
    const std::vector<std::string> moves = text::analysis::moves_of(state, line);
    const std::string fate = text::analysis::fate(language(), state, line);
    const Rect below{area.x + 2, area.y + rows, area.width - 2, std::min(3, area.height) - rows};
    canvas.write_paragraph(below,
                           fmt::format("{}{}{}", fate, fate.empty() || moves.size() < 2 ? "" : ": ",
                                       fmt::join(moves.begin() + 1, moves.end(), " ")),
                           styles.faint);
    if (!below.is_empty()) canvas.write(below.row(0), fate, styles.strong);
    rows = 3;
  }
  canvas.on_click({area.x, area.y, area.width, rows}, Chosen{.index = rank, .among = Among::lines});
  return area.below(rows);
}

}  // namespace tavli::tui
