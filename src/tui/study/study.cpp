#include "tui/study/study.hpp"

#include <algorithm>
#include <memory>

#include "text/common.hpp"
#include "text/menus.hpp"
#include "text/play.hpp"
#include "tui/menus/dialogs.hpp"
#include "tui/menus/menus.hpp"

namespace tavli::tui {

std::size_t Study::browse(std::size_t turn_count, const Event& event) const {
  if (is(event, Key::left, Key::up, Key::page_up, Command::earlier))
    return turn_count - std::min<std::size_t>(turn_count, 1);
  if (is(event, Key::right, Key::down, Key::page_down, Command::later))
    return std::min(turn_count + 1, length());
  if (is(event, Key::home)) return 0;
  if (is(event, Key::end)) return length();
  const auto* chosen = std::get_if<Chosen>(&event);
  return chosen != nullptr ? std::min(chosen->index + 1, length()) : turn_count;
}

void offer_to_play_on(Context& context, const Study& study, std::size_t turn_count,
                      const std::optional<Turn>& first_turn) {
  if (turn_count == study.length() && study.game().state()->outcome())
    return tell(context, text::play::nothing_to_play);
  const Round& round = study.match.rounds().at(study.round_index);
  const Side mover = study.game().state_at(turn_count)->to_move();
  MatchSetup setup{.variant = study.match.setup().variant, .seed = context.services.fresh_seed()};
  for (const Side side : both_sides) {
    Player player = study.match.setup().players[round.seat_of(side)];
    player.computer =
        side == mover ? std::nullopt : std::optional(player.computer.value_or(Level::club));
    setup.players[side == Side::white ? Seat::first : Seat::second] = player;
  }
  auto match = std::make_shared<Match>(branch_of(study.game(), turn_count, setup));
  if (first_turn) match->play(*first_turn);

  context.screens.open(page(context, [&context, match] {
    std::vector<Row> rows{{.label = text::menus::start(context.language),
                           .choose = [&context, match] { start_match(context, *match); }}};
    for (const Side side : both_sides) {
      const Seat seat = match->round().seat_of(side);
      add_player_rows(rows, context, {side, seat, match->player(side)},
                      [match, seat](const Player& player) { match->set_player(seat, player); });
    }
    const std::string to_play = text::to_play(context.language, match->game().state()->to_move());
    return Sheet{text::play::play_on_title(context.language),
                 text::play::play_on_note(context.language, to_play), rows};
  }));
}

}  // namespace tavli::tui
