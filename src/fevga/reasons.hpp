#pragma once

#include <optional>

#include <tavli/fevga/fevga.hpp>

#include "fevga/entry.hpp"

// Finds the rule to name when something cannot be played.
namespace tavli::fevga {

/// Why the checker on `from` cannot go to `to`, which may be several dice away.
Refusal why_not_to(const Entry& entry, int from, int to);
/// Why the step is not the legal move of one die.
Refusal why_not_one_step(const Entry& entry, Step step);
/// Why the checker on `from` cannot move at all.
Refusal why_stuck(const Entry& entry, int from);
/// Why the turn may not end yet.
Refusal why_unfinished(const Entry& entry);
/// What the mover might not expect: dice that are lost, a rule that seldom applies, or a prime.
std::optional<Refusal> news(const Entry& entry);

}  // namespace tavli::fevga
