#pragma once

#include <functional>
#include <optional>
#include <stop_token>

#include "computer/dama/endings/table.hpp"

namespace tavli::computer::dama {

/// Gives the distance of any position that a capture or a crowning leads to.
using SolvedEndings = std::function<Distance(const Position&)>;

/// Works out a table backwards from the ends of its games. A win that would come too late for a
/// draw by counted moves, even with no move counted yet, is a draw. Gives nothing if it is stopped.
std::optional<EndingTable> solve_ending(const Rules& rules, const Material& material,
                                        const SolvedEndings& solved, const std::stop_token& stop);

}  // namespace tavli::computer::dama
