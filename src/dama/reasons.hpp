#pragma once

#include <optional>

#include "dama/entry.hpp"

// Which rule stands in the way. Whether one does is for Entry to say.
namespace tavli::dama {

/// The capture that the mover owes now, if any.
std::optional<Refusal> duty(const Entry& entry);
/// Why the piece on `from` may not move at all.
Refusal why_stuck(const Entry& entry, Place from);
/// Why that step is not legal.
Refusal why_not_step(const Entry& entry, Step step);
/// Why squares that do not lie a step apart are not the short form of a capture either.
Refusal why_no_route(const Entry& entry, Step step);

}  // namespace tavli::dama
