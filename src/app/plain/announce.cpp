#include "app/plain/announce.hpp"

#include "text/common.hpp"
#include "text/plain.hpp"

namespace tavli::app::plain {
namespace {

std::string name_at(const Dialogue& dialogue, const Match& match, Seat seat) {
  return text::player_name(dialogue.language(), match.setup().players[seat], seat);
}

void announce_score(const Dialogue& dialogue, const Match& match) {
  dialogue.say(text::plain::score_is, name_at(dialogue, match, Seat::first),
               dialogue.score_text(match.score(Seat::first)),
               name_at(dialogue, match, Seat::second),
               dialogue.score_text(match.score(Seat::second)));
}

void announce_turn(const Dialogue& dialogue, const Match& match) {
  const State& state = *match.game().state();
  if (const auto warning = text::draw_warning(dialogue.language(), state)) dialogue.say(*warning);
  dialogue.say(fmt::format("{}: {}", text::to_play(dialogue.language(), state.to_move()),
                           name_at(dialogue, match, match.round().seat_of(state.to_move()))));
  if (match.phase() == Phase::roll) return dialogue.say(text::ask_roll);

  const Turn unstarted{match.roll_in_hand()};
  if (unstarted.roll) dialogue.say(text::plain::roll_is, to_text(*unstarted.roll));
  if (const auto remark = state.remark(unstarted)) dialogue.explain(*remark);
  if (state.next_steps(unstarted).empty()) dialogue.say(text::plain::type_pass);
}

}  // namespace

void announce_match(const Dialogue& dialogue, const Match& match) {
  const VariantInfo& info = match.setup().variant->info();
  const std::string size = info.size ? fmt::format(" {0}x{0}", *info.size) : "";
  const std::string title = game_of(*match.setup().variant).title(dialogue.language());
  dialogue.say(text::plain::game_and_rules, title + size, info.rules);
  if (const auto length = match.setup().length) {
    dialogue.say(text::plain::match_length(dialogue.language(), *length));
  }
  if (match.rounds().size() > 1) announce_score(dialogue, match);
}

void announce_commands(const Dialogue& dialogue, const MatchSetup& setup) {
  namespace words = text::plain;
  const bool has_draws = setup.variant->info().draws == Draws::possible;
  dialogue.say(words::commands);
  dialogue.say(has_draws ? words::commands_with_draws : words::commands_without_draws);
  if (setup.dice == DiceSource::manual) dialogue.say(words::how_to_type_rolls);
}

void announce_game(const Dialogue& dialogue, const Match& match) {
  const Round& round = match.round();
  dialogue.say(text::plain::game_heading, match.rounds().size(),
               name_at(dialogue, match, round.white), name_at(dialogue, match, other(round.white)));
  if (!round.roll_off.empty() && round.game.turns().empty()) {
    announce_roll_off(dialogue, round.roll_off.back());
  }
}

void announce_roll_off(const Dialogue& dialogue, Roll roll) {
  if (roll.is_double()) return dialogue.say(text::roll_off_tied);
  const Side starter = roll.first > roll.second ? Side::white : Side::black;
  dialogue.say(text::roll_off_result, roll.first, roll.second,
               text::side_name(dialogue.language(), starter));
}

void announce_phase(const Dialogue& dialogue, const Match& match) {
  switch (match.phase()) {
    case Phase::roll_off: return dialogue.say(text::ask_roll_off);
    case Phase::roll:
    case Phase::turn: return announce_turn(dialogue, match);
    case Phase::game_over: return dialogue.say(text::plain::ask_next_game);
    case Phase::match_over: return dialogue.say(text::plain::match_is_over);
  }
}

void announce_ending(const Dialogue& dialogue, const Match& match, const Outcome& outcome) {
  const MatchSetup& setup = match.setup();
  const auto name = [&](Seat seat) { return name_at(dialogue, match, seat); };
  dialogue.show_outcome(outcome);
  announce_score(dialogue, match);
  const BySeat<int>& taken_back = match.round().taken_back;
  if (taken_back != BySeat<int>{}) {
    dialogue.say(text::turns_taken_back, name(Seat::first), taken_back[Seat::first],
                 name(Seat::second), taken_back[Seat::second]);
  }

  const auto winner = match.winner();
  if (winner) dialogue.say(text::wins_match, name(*winner));
  if (const auto seed = match.disclosed_seed()) {
    dialogue.say(text::dice_seed, static_cast<std::uint64_t>(*seed));
  }
  if (!winner && setup.variant->info().opening == Opening::fixed_side) {
    const Seat white = match.round().white;
    dialogue.say(text::colours_swapped, name(other(white)), name(white));
  }
}

}  // namespace tavli::app::plain
