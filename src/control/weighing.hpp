#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/opponent.hpp"

namespace tavli::control {

/// A person's turn beside the computer's best, and what would come of it.
struct Weighing {
  RankedLine best;
  RankedLine tried;
  /// The turns that follow it, as far as they make their point. With dice that is the one roll
  /// which it leaves the opponent most the better for, if there is one.
  std::vector<Turn> refutation;
};

/// A look for which somebody is waiting. Its time keeps it from waiting for tables of endings.
inline AnalysisLimits brief_look(std::uint64_t nodes, std::chrono::milliseconds time) {
  return {.purpose = Purpose::review, .time = time, .nodes = nodes};
}

/// Of two lines that have been searched already.
Weighing weighing_of(Opponent& computer, const Situation& situation, RankedLine best,
                     RankedLine tried);
Weighing weigh(Opponent& computer, const Situation& situation, const Turn& turn,
               AnalysisLimits limits);
/// The same, if the turn is a blunder by a look that nobody has to wait for.
std::optional<Weighing> find_blunder(Opponent& computer, const Situation& situation,
                                     const Turn& turn);

}  // namespace tavli::control
