#pragma once

#include "computer/dama/value.hpp"
#include "dama/position.hpp"
#include "dama/rules.hpp"

namespace tavli::computer::dama {

/// The mover's share of the game, as the search believes it.
double chance_of(double value);

/// The share that the mover really scores from such a position, when the search gives it that
/// value.
double expected_share(const tavli::dama::Rules& rules, const tavli::dama::Position& position,
                      Value value);

}  // namespace tavli::computer::dama
