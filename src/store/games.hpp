#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <tavli/record/collection.hpp>

#include "core/match.hpp"
#include "record/tags.hpp"

// Single games, on their way between a file and the screen.
namespace tavli::store {

using record::Heading;
using record::heading_of;

/// One game of a match with its tags, to study or export. Undone turns are left out.
record::Replay replay_of(const Match& match, std::size_t round_index, std::string_view date);

/// The seed that threw the game's dice, if its record tells.
std::optional<Seed> seed_of(const record::Record& game);

struct Note {
  std::string mark;  ///< Such as "?!", "?" or "??".
  std::string comment;
};

/// The record's notes by the number of turns played: the first is on the starting position.
std::vector<Note> notes_of(const record::Replay& replay);

/// A new match between the record's players that stands after so many turns of its game, to step
/// through or play on from. The roll in hand is the recorded one, and later rolls are fresh.
Match match_from(const record::Replay& replay, std::size_t turn_count);

/// Picks out the comments that new notes make stale.
using CommentTest = bool (*)(std::string_view comment);

/// The record with the notes added to its main line. A note's mark replaces any that the move had.
/// Stale comments go, each with the mark just before it. Notes are counted as in notes_of, and may
/// be too few.
record::Record annotated(record::Record game, std::span<const Note> notes, CommentTest is_stale);

}  // namespace tavli::store
