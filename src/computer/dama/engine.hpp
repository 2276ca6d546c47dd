#pragma once

#include <optional>
#include <vector>

#include "computer/dama/endings.hpp"

namespace tavli::computer::dama {

inline constexpr int most_threads = 64;

/// The best move, beside the value of one that was played.
struct Comparison {
  Verdict best;
  Value played = 0;
};

/// An evaluation, with the memory and the threads to search with it.
class Engine {
 public:
  Engine(const Rules& rules, const Weights& weights)
      : rules_(rules), evaluation_(rules.board, weights) {}

  const Evaluation& evaluation() const { return evaluation_; }

  /// In an ending that it can solve with time to spare, leaves only the best candidates.
  void narrow(Problem& problem, Limits limits);
  /// Searches with what earlier calls found. The threads share the work through the table.
  Verdict think(const Problem& problem, const Limits& limits, int threads,
                const Report& report = {});
  /// Searches alone and with no memory, so that the same limit of nodes gives the same verdict.
  Verdict think_afresh(const Problem& problem, const Limits& limits) const;
  /// Gives both moves the same fixed search, so that a review is the same on every run.
  Comparison compare(Problem problem, Move played, const std::stop_token& stop) const;
  /// Empties the table, or makes it if there is none yet.
  void forget();

  /// The play that the last think() expects, beginning with that move.
  std::vector<Move> expected_line(Position position, Move move) const;

 private:
  const Rules& rules_;
  Evaluation evaluation_;
  std::optional<Table> table_;
  std::optional<Endings> endings_;
};

}  // namespace tavli::computer::dama
