#include "store/games.hpp"

#include <utility>

#include "core/ascii.hpp"
#include "record/tags.hpp"
#include "store/match_format.hpp"

namespace tavli::store {

record::Replay replay_of(const Match& match, std::size_t round_index, std::string_view date) {
  const Game& game = match.rounds().at(round_index).game;
  return {.record = game_record(match, round_index, date),
          .variant = &as_named_in_1_0(*match.setup().variant),
          .game = game.up_to(game.turns().size()),
          .verdict = record::verdict_of(game.outcome())};
}

std::optional<Seed> seed_of(const record::Record& game) {
  const auto seed = read_number<std::uint64_t>(game.value(tag::seed));
  if (!seed || same_word(game.value(tag::dice), "manual")) return std::nullopt;
  return Seed{*seed};
}

Match match_from(const record::Replay& replay, std::size_t turn_count) {
  MatchSetup setup{.variant = replay.variant, .dice = DiceSource::manual};
  for (const Side side : both_sides) {
    const Seat seat = side == Side::white ? Seat::first : Seat::second;
    setup.players[seat].name = known_value(replay.record, record::tag::player[side]);
  }
  return branch_of(replay.game, turn_count, std::move(setup));
}

}  // namespace tavli::store
