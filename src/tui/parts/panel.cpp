#include "tui/parts/panel.hpp"

#include <fmt/ranges.h>

#include "text/common.hpp"
#include "text/play.hpp"
#include "tui/draw/art.hpp"
#include "tui/draw/columns.hpp"

namespace tavli::tui {
namespace {

std::string dotted(const std::vector<std::string>& parts) {
  return fmt::format("{}", fmt::join(parts, " · "));
}

}  // namespace

std::string Showing::name_of(Seat seat) const {
  return text::player_name(context.language, match.setup().players[seat], seat);
}

Side Showing::near_side(const State& state) const {
  const auto is_person = [this](Side side) {
    return !match.setup().players[round().seat_of(side)].computer;
  };
  const bool two_people = is_person(Side::white) && is_person(Side::black);
  if (two_people && context.settings.flip == Flip::each_turn) return state.to_move();
  const Side usual = !two_people && is_person(Side::black) ? Side::black : Side::white;
  return context.settings.flip == Flip::on ? other(usual) : usual;
}

Scene Showing::scene_at(std::size_t turn_count) const {
  const Game& game = round().game;
  Scene scene{game.state_at(turn_count)};
  scene.near = near_side(*scene.state);
  if (turn_count > 0) scene.last = {game.state_at(turn_count - 1), game.turns()[turn_count - 1]};
  return scene;
}

std::string Showing::describe_turn(std::size_t index, Tense tense) const {
  const State& before = *round().game.state_at(index);
  const Turn& turn = round().game.turns()[index];
  std::string move = view().brief(before, turn);
  const std::string detail = view().detail(context.language, before, turn);
  if (!detail.empty()) move += " (" + detail + ")";
  const auto& sentence = tense == Tense::past ? text::play::played : text::play::plays;
  return sentence(context.language, text::side_name(context.language, before.to_move()), move);
}

Table Showing::draw_board(Canvas& canvas, const Scene& scene, std::string_view status) const {
  const Theme theme = context.theme();
  const Table table = lay_table(canvas.bounds(), view(), *scene.state, theme);
  if (table.has_board()) {
    view().draw(canvas, table.board, scene, theme);
  } else {
    canvas.write_paragraph(canvas.bounds().below(1), text::play::too_small(context.language),
                           theme.text.plain);
  }
  if (table.has_panel()) return table;

  const Side mover = scene.state->to_move();
  std::vector<std::string> parts{std::string(status), name_of(round().seat_of(mover))};
  for (const std::string& tally :
       view().tallies(context.language, *round().game.state_at(0), scene, mover))
    parts.push_back(tally);
  while (parts.size() > 1 && columns_of(dotted(parts)) > table.heading.width) parts.pop_back();
  canvas.write(table.heading, dotted(parts), theme.text.strong, Align::centre);
  return table;
}

Rect Showing::draw_title(Canvas& canvas, Rect area) const {
  const TextStyles styles = context.theme().text;
  canvas.write(area.row(0), context.title_of(variant()), styles.strong);
  std::vector<std::string> parts;
  const std::optional<int> length = match.setup().length;
  if (!length || area.width >= roomy_panel) {
    const auto number = static_cast<int>(games_before + round_index) + 1;
    parts.push_back(text::play::game_number(context.language, number));
  }
  if (length) parts.push_back(text::play::match_to(context.language, *length));
  canvas.write(area.row(1), dotted(parts), styles.faint);
  return area.below(3);
}

Rect Showing::draw_players(Canvas& canvas, Rect area, const Scene& scene) const {
  const Theme theme = context.theme();
  const bool is_over = scene.state == round().game.state() && round().game.outcome();
  for (const Side side : {other(scene.near), scene.near}) {
    const Seat seat = round().seat_of(side);
    const bool to_move = side == scene.state->to_move() && !is_over;
    const Style style = to_move ? theme.text.accent : theme.text.plain;
    const std::string score = text::score_text(match.score(seat)) + " ";
    const std::string colour = text::side_name(context.language, side);
    const int indent = area.width >= roomy_panel ? 4 : 0;

    draw_swatch(canvas, area.corner(), side, theme);
    const Rect first{area.x + 4, area.y, area.width - 5 - columns_of(score), 1};
    canvas.write(first, indent > 0 ? dotted({colour, name_of(seat)}) : colour, style);
    canvas.write(area.row(0), score, theme.text.strong, Align::right);
    area = area.below(1);
    if (indent == 0 || columns_of(dotted({colour, name_of(seat)})) > first.width) {
      canvas.fill(first, {U' ', style});
      canvas.write(first, colour, style);
      canvas.write({area.x + indent, area.y, area.width - indent, 1}, name_of(seat), style);
      area = area.below(1);
    }
    // A count that does not fit takes the empty row below, so that the panel stays put.
    auto tallies = view().tallies(context.language, *round().game.state_at(0), scene, side);
    const Rect rows{area.x + indent, area.y, area.width - indent, 2};
    if (columns_of(dotted(tallies)) > rows.width) {
      canvas.write(rows.row(1), tallies.back(), theme.text.faint);
      tallies.pop_back();
    }
    canvas.write(rows.row(0), dotted(tallies), theme.text.faint);
    area = area.below(2);
  }
  return area;
}

}  // namespace tavli::tui
