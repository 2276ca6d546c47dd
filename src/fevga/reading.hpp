#pragma once

#include <span>

#include "fevga/entry.hpp"
#include "fevga/notation.hpp"

namespace tavli::fevga {

/// The legal play that takes the legs in the order written. Nothing is ever hit, so all the ways
/// to do that end alike, and a move is never ambiguous.
Result<Play, Refusal> play_along(const Entry& start, std::span<const Leg> legs);

}  // namespace tavli::fevga
