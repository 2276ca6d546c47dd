#pragma once

#include <cstdint>

#include "fevga/mid_turn.hpp"

namespace tavli::fevga {

/// Lists one legal play for each distinct result of the roll, in a game that is not over.
/// A blocked roll gives one play with no steps. Returns the rank that they share.
Rank list_plays(const Rules& rules, const Position& position, Roll roll, PlayList& plays);

std::uint64_t count_leaves(const Rules& rules, const Position& position, int depth);

}  // namespace tavli::fevga
