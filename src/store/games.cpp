#include "store/games.hpp"

#include <fmt/format.h>

#include <utility>

#include "core/ascii.hpp"
#include "record/tags.hpp"
#include "store/match_format.hpp"

namespace tavli::store {
namespace {

/// As in a save, the roll follows the number of its turn.
std::string next_turn_of(const record::Replay& replay) {
  return fmt::format("{}: ", replay.game.turns().size() + 1);
}

std::optional<Roll> roll_in_hand(const record::Replay& replay) {
  const std::string_view value = replay.record.value(tag::next_rolls);
  const std::string turn = next_turn_of(replay);
  return value.starts_with(turn) ? read_roll(value.substr(turn.size())) : std::nullopt;
}

}  // namespace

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

void set_roll_in_hand(record::Replay& replay, Roll roll) {
  replay.record.set(tag::next_rolls, next_turn_of(replay) + to_text(roll));
}

Match match_from(const record::Replay& replay, std::size_t turn_count) {
  MatchSetup setup{.variant = replay.variant, .dice = DiceSource::manual};
  for (const Side side : both_sides) {
    const Seat seat = side == Side::white ? Seat::first : Seat::second;
    setup.players[seat].name = known_value(replay.record, record::tag::player[side]);
  }
  Match match = branch_of(replay.game, turn_count, std::move(setup));
  const auto roll = turn_count == replay.game.turns().size() ? roll_in_hand(replay) : std::nullopt;
  if (roll && match.phase() == Phase::roll) match.give_roll(*roll);
  return match;
}

}  // namespace tavli::store
