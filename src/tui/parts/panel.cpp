#include "tui/parts/panel.hpp"

#include <fmt/ranges.h>

#include "core/unicode.hpp"
#include "text/common.hpp"
#include "text/play.hpp"
#include "tui/art/ornaments.hpp"
#include "tui/draw/columns.hpp"

namespace tavli::tui {
namespace {

/// A panel this tall has rows to spare for a large title.
constexpr int grand_panel = 44;

std::string dotted(const std::vector<std::string>& parts) {
  return fmt::format("{}", fmt::join(parts, " · "));
}

}  // namespace

Layout draw_scene(Canvas& canvas, const Context& context, const Variant& variant,
                  const Scene& scene, Priority priority) {
  const Theme theme = context.theme();
  const BoardView& view = view_of(variant);
  const Layout layout = lay_out_game(canvas.bounds(), view, *scene.state, theme, priority);
  if (layout.has_board()) {
    view.draw(canvas, layout.board, scene, theme);
  } else {
    const auto [columns, rows] = least_window(view, *scene.state, theme);
    canvas.write_paragraph(canvas.bounds().below(1),
                           text::play::too_small(context.language(), columns, rows),
                           theme.text.plain);
  }
  return layout;
}

Footer placed_in(const Layout& layout, const Footer& footer) {
  if (layout.has_board()) return footer.from_column(layout.board.x);
  Footer bare{.room = Room::lacking};
  if (footer.message.mood == Mood::refusal) bare.message = footer.message;
  bare.add({Command::language, Command::menu, Command::quit});
  return bare;
}

std::string GamePanel::name_of(Seat seat) const {
  return text::player_name(context.language(), match.setup().players[seat], seat);
}

std::string GamePanel::name_of(Seat seat, int width) const {
  const std::string whole = name_of(seat);
  const std::optional<Level> level = match.setup().players[seat].computer;
  const bool is_brief = level && columns_of(whole) > width;
  return shortened_name(is_brief ? text::brief_computer_name(context.language(), *level) : whole,
                        name_of(other(seat)), width);
}

std::string GamePanel::to_play(Side side, int width) const {
  Player mover = player(side);
  if (text::is_named(mover)) {
    const Seat seat = round().seat_of(side);
    const int words_width =
        columns_of(text::to_play(context.language(), mover, side)) - columns_of(name_of(seat));
    mover.name = name_of(seat, width - words_width);
  }
  return text::to_play(context.language(), mover, side);
}

/// White, or the only person, unless the board is flipped.
Side GamePanel::usual_near_side() const {
  const bool only_black_is_a_person = player(Side::white).computer && !player(Side::black).computer;
  return context.near(only_black_is_a_person ? Side::black : Side::white);
}

std::optional<Duration> GamePanel::time_left(Side side) const {
  // On a study board these would be the times of another position.
  return studied == nullptr ? match.time_left(round().seat_of(side)) : std::nullopt;
}

std::string GamePanel::face_of(Side side, Duration left) const {
  const auto delay = std::chrono::ceil<std::chrono::seconds>(match.delay_left()).count();
  const bool is_delayed = delay > 0 && side == round().game.state()->to_move();
  return is_delayed ? fmt::format("{} ({})", clock_face(left), delay) : clock_face(left);
}

bool GamePanel::is_at_result(const Scene& scene) const {
  return scene.state == round().game.state() && round().game.outcome();
}

bool GamePanel::is_at_roll_off() const {
  return studied == nullptr && match.phase() == Phase::roll_off;
}

text::Numbering GamePanel::fixed_numbers() const {
  if (context.settings().numbers == control::Numbers::mover) return std::nullopt;
  return usual_near_side();
}

bool GamePanel::turns_round() const {
  return context.settings().flip == control::Flip::each_turn && !player(Side::white).computer &&
         !player(Side::black).computer;
}

Scene GamePanel::staged(Scene scene) const {
  scene.near = turns_round() ? context.near(scene.state->to_move()) : usual_near_side();
  scene.start = game().state_at(0);
  scene.numbers = fixed_numbers();
  return scene;
}

Scene GamePanel::scene_at(std::size_t turn_count) const {
  Scene scene = staged({game().state_at(turn_count)});
  if (turn_count > 0) scene.last = {game().state_at(turn_count - 1), game().line()[turn_count - 1]};
  return scene;
}

std::string GamePanel::describe_turn(std::size_t index, Tense tense) const {
  const Language language = context.language();
  const State& before = *game().state_at(index);
  const Turn& turn = game().line()[index];
  const Side mover = before.to_move();
  std::string move = words().brief(language, before, turn, fixed_numbers());
  const std::string detail = words().detail(language, before, turn);
  if (!detail.empty()) move += " (" + detail + ")";
  // A finished game keeps the winner's numbers.
  if (tense == Tense::past && !fixed_numbers() && !before.after(turn)->outcome()) {
    const std::string here = words().brief(language, before, {{}, turn.steps}, other(mover));
    if (here != words().brief(language, before, {{}, turn.steps}))
      move = text::play::shown_as(language, move, trimmed(here));
  }
  const auto& sentence = tense == Tense::past ? text::play::played : text::play::plays;
  return sentence(language, player(mover), mover, move);
}

Layout GamePanel::draw_board(Canvas& canvas, const Scene& scene, std::string_view status,
                             Priority priority) const {
  const Layout layout = draw_scene(canvas, context, variant(), scene, priority);
  if (layout.has_panel()) return layout;

  std::vector<std::string> parts{std::string(status)};
  // Beside a result, the mover's figures would be read as the winner's.
  if (!is_at_result(scene)) {
    const Side mover = scene.state->to_move();
    if (const auto left = time_left(mover)) parts.push_back(face_of(mover, *left));
    std::ranges::move(
        words().tallies(context.language(), *game().state_at(0), *scene.state, scene.so_far, mover),
        std::back_inserter(parts));
  }
  while (parts.size() > 1 && columns_of(dotted(parts)) > layout.heading.width) parts.pop_back();
  canvas.write(layout.heading, dotted(parts), context.theme().text.strong, Align::centre);
  return layout;
}

Rect GamePanel::draw_title(Canvas& canvas, Rect area) const {
  const Language language = context.language();
  const TextStyles styles = context.theme().text;
  if (area.height >= grand_panel) {
    const std::string name = words().name(language);
    const int width = std::min(area.width, banner_width(name, 4, context.theme()));
    draw_banner(canvas, {area.x, area.y, width, 4}, name, context.theme());
    area = area.below(5);
  }
  const int title_rows = canvas.write_paragraph({area.x, area.y, area.width, 2},
                                                text::title_of(language, variant()), styles.strong);
  std::vector parts{text::play::game_number(language, game_number)};
  if (const auto length = match.setup().length)
    parts.push_back(text::play::match_to(language, *length));
  if (columns_of(dotted(parts)) <= area.width) parts = {dotted(parts)};
  // A second part takes the empty row below, so that the panel stays put.
  for (int row = title_rows; const std::string& part : parts)
    canvas.write(area.row(row++), part, styles.faint);
  return area.below(title_rows + 2);
}

Rect GamePanel::draw_score(Canvas& canvas, Rect area, int rows) const {
  const Theme theme = context.theme();
  const std::string score = fmt::format("{}-{}", text::score_text(match.score(Seat::first)),
                                        text::score_text(match.score(Seat::second)));
  const Rect line{area.x, area.y, area.width, rows};
  draw_banner(canvas, line, score, theme);
  draw_laurels(canvas, line, line.centred({banner_width(score, rows, theme), rows}), theme);
  const int width = area.width / 2 - 2;
  const int y = area.y + rows;
  canvas.write({area.x, y, width, 1}, name_of(Seat::first, width), theme.text.plain, Align::right);
  canvas.write({area.right() - width, y, width, 1}, name_of(Seat::second, width), theme.text.plain);
  return area.below(rows + 2);
}

Rect GamePanel::draw_players(Canvas& canvas, Rect area, const Scene& scene, int score_rows) const {
  constexpr int swatch_width = 3;
  const Language language = context.language();
  const Theme theme = context.theme();
  // Beside a game from a file, 0 and 0 would pass for its result.
  const bool shows_score = studied == nullptr || match.score(Seat::first) != Score() ||
                           match.score(Seat::second) != Score();
  for (const Side side : {other(scene.near), scene.near}) {
    const Seat seat = round().seat_of(side);
    const bool is_due = side == scene.state->to_move() && !is_at_result(scene) && !is_at_roll_off();
    const Style style = is_due ? theme.text.accent : theme.text.plain;
    // The winning move may still be on its way.
    const bool counts_result = studied != nullptr || is_at_result(scene);
    const std::string score =
        text::score_text(counts_result ? match.score(seat) : match.score_at_start(seat));
    const int score_width = banner_width(score, score_rows, theme);
    const Rect figures{area.right() - 1 - score_width, area.y, score_width, score_rows};
    const Rect title{area.x + swatch_width, area.y, figures.x - 1 - area.x - swatch_width, 1};
    const std::string with_colour = dotted({text::side_name(language, side), name_of(seat)});
    // One space would not part "Player 2" from its score.
    const bool by_name = text::is_named(player(side)) || columns_of(with_colour) >= title.width;
    draw_swatch(canvas, area.corner(), side, theme);
    canvas.write(title, by_name ? name_of(seat, title.width) : with_colour, style);
    if (shows_score) {
      score_rows > 1 ? draw_banner(canvas, figures, score, theme)
                     : canvas.write(figures, score, theme.text.strong);
    }

    Rect rows{title.x, area.y + 1, score_rows > 1 ? title.width : area.width - swatch_width, 2};
    if (const auto left = time_left(side)) {
      const bool is_short = *left < std::chrono::seconds(20);
      canvas.write(rows.row(0), face_of(side, *left), is_short ? theme.text.warning : style);
      ++rows.y;
    }
    // A count that does not fit takes the empty row below, so that the panel stays put.
    auto tallies = words().tallies(language, *game().state_at(0), *scene.state, scene.so_far, side);
    if (columns_of(dotted(tallies)) > rows.width) {
      canvas.write(rows.row(1), tallies.back(), theme.text.faint);
      tallies.pop_back();
    }
    canvas.write(rows.row(0), dotted(tallies), theme.text.faint);
    area = area.below(std::max(rows.bottom() - area.y, score_rows + 1));
  }
  return area;
}

}  // namespace tavli::tui
