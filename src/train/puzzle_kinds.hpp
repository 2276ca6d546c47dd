#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/opponent.hpp"
#include "store/puzzles.hpp"

namespace tavli::train {

struct Solution {
  std::vector<Turn> turns;  ///< Of both sides, with the solver's first and last.
  store::PuzzleTheme theme{};
};

/// How much work goes into a puzzle.
struct Scrutiny {
  std::uint64_t nodes = 0;  ///< Of the search that finds a turn in Dama.
  std::size_t rollout = 0;
};

/// What a puzzle is in one of the games.
struct PuzzleKind {
  /// The solution by a quick search, if there is one clearly best turn and a point to it.
  std::optional<Solution> (*propose)(Opponent&, const Situation&, const Scrutiny&);
  /// Whether a far longer look agrees with each of the solver's turns.
  bool (*confirm)(Opponent&, const Situation&, const Solution&, const Scrutiny&);
  /// What stands on each place as the mover sees it, whatever the colour.
  std::vector<int> (*contents)(const Variant&, const State&);
};

const PuzzleKind& puzzle_kind(const Variant& variant);

}  // namespace tavli::train
