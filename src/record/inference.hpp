#pragma once

#include <span>
#include <vector>

#include "record/replay.hpp"
#include "record/splitter.hpp"

// Working out the rules of games that name none.
namespace tavli::record {

using Candidates = std::vector<const Variant*>;

/// The variants to try, likeliest first, for a file's games in one notation. On each board only
/// those that replay the most games are kept: a game that breaks the rules of its neighbours is
/// wrong, even if other rules would allow it.
Candidates likely_variants(std::span<const Passage> passages, Notation notation, Variants variants);

/// Replays under the first candidate that fits. If none does, the fault is that of the one that got
/// furthest. There is at least one candidate.
Result<Replay, Fault> replay_under(Record record, Variants candidates, bool assumed);

}  // namespace tavli::record
