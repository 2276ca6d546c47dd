#pragma once

#include <span>
#include <vector>

#include "record/replay.hpp"
#include "record/splitter.hpp"

// Working out the rules of games that name none.
namespace tavli::record {

using Candidates = std::vector<const Variant*>;

struct Likely {
  Candidates variants;           ///< Likeliest first.
  std::string_view other_rules;  ///< Rules that Tavli does not play, if they fit better than any.
};

/// The variants to try for a file's games in one notation. On each board only
/// those that replay the most games are kept: a game that breaks the rules of its neighbours is
/// wrong, even if other rules would allow it.
Likely likely_variants(std::span<const GameText> games, Notation notation, Variants variants);

/// Replays under the first candidate that fits. If none does, the fault is that of the one that got
/// furthest. There is at least one candidate.
Result<Replay, Fault> replay_under(Record record, Variants candidates, bool assumed);

}  // namespace tavli::record
