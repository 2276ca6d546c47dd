#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include <tavli/record/collection.hpp>

#include "core/match.hpp"

// Single games, on their way between a file and the screen.
namespace tavli::store {

/// One game of a match with its tags, to study or export. Undone turns are left out.
record::Replay replay_of(const Match& match, std::size_t round_index, std::string_view date);

/// The seed that threw the game's dice, if its record tells.
std::optional<Seed> seed_of(const record::Record& game);

/// Keeps the roll that is in hand at the end of the game.
void set_roll_in_hand(record::Replay& replay, Roll roll);

/// A new match between the record's players that stands after so many turns of its game, to step
/// through or play on from. The roll in hand is the recorded one, and later rolls are fresh.
Match match_from(const record::Replay& replay, std::size_t turn_count);

}  // namespace tavli::store
