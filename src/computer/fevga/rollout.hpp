#pragma once

#include <cstddef>
#include <stop_token>
#include <vector>

#include "computer/fevga/evaluator.hpp"
#include "core/opponent.hpp"
#include "core/random.hpp"

namespace tavli::computer::fevga {

/// Plays games out from some positions, without looking ahead. Each game has the same dice from
/// all of them, so that less luck is left in their differences.
class Rollout {
 public:
  /// The positions are those after a side's plays, and the stakes and results are that side's.
  Rollout(const Evaluator& evaluator, std::vector<Position> starts, Stakes stakes, Random dice,
          int threads);

  std::size_t games() const { return results_.size() / starts_.size(); }
  /// Adds that many games from each position, or none if it is stopped. The results do not depend
  /// on the number of threads.
  bool play(std::size_t games, const std::stop_token& stop);

  Chances chances(std::size_t start) const;
  Margins margins(std::size_t start, std::size_t best) const;

 private:
  Chances play_out(Evaluator& evaluator, Position position, Random dice) const;

  std::vector<Evaluator> evaluators_;
  std::vector<Position> starts_;
  Stakes stakes_;
  Random dice_;
  std::vector<Chances> results_;  // By game, and then by position.
};

}  // namespace tavli::computer::fevga
