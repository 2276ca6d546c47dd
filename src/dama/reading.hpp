#pragma once

#include <string_view>
#include <vector>

#include "dama/position.hpp"

namespace tavli::dama {

/// The legal turns that a move's text fits, one for each distinct move, and at least one.
Result<std::vector<Turn>, Refusal> turns_named(const Rules& rules, const Position& position,
                                               std::string_view text);

}  // namespace tavli::dama
