#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <chrono>
#include <cstdint>
#include <optional>
#include <span>
#include <stop_token>

#include "computer/fevga/evaluator.hpp"
#include "core/random.hpp"

namespace tavli::computer::fevga {

/// When a search must end. Its threads share one.
class Budget {
 public:
  using Seconds = std::chrono::duration<double>;

  explicit Budget(std::stop_token stop, std::optional<Seconds> time = {},
                  std::optional<std::uint64_t> evaluations = {})
      : stop_(std::move(stop)), time_(time), evaluations_(evaluations) {}

  /// The result of the work, whose evaluations are charged; or nothing, if the budget is spent.
  template <class Work>
  auto afford(const Evaluator& evaluator, Work work) -> std::optional<decltype(work())> {
    if (is_spent()) return std::nullopt;
    const std::uint64_t before = evaluator.evaluations();
    const auto result = work();
    spent_ += evaluator.evaluations() - before;
    return result;
  }
  std::uint64_t spent() const { return spent_; }

 private:
  using Clock = std::chrono::steady_clock;

  bool is_spent() const;

  std::stop_token stop_;
  Clock::time_point started_ = Clock::now();
  std::optional<Seconds> time_;
  std::optional<std::uint64_t> evaluations_;
  std::atomic<std::uint64_t> spent_ = 0;
};

/// The rolls of the next turns.
using Run = std::array<Roll, 6>;
using Runs = std::array<Run, std::size_t{die_faces} * die_faces>;

/// Random runs in which each turn has every throw once, so that much of the luck cancels.
Runs even_runs(Random& random);

/// Looks ahead over the rolls. Below the top, only the play that looks best is followed.
class Search {
 public:
  Search(const Evaluator& evaluator, Stakes stakes, Budget& budget, int threads = 1)
      : evaluator_(evaluator), stakes_(stakes), budget_(budget), threads_(std::max(threads, 1)) {}

  /// Judges the candidates again, in order, over all rolls of the next `depth` turns. Returns how
  /// many were done within the budget. The results do not depend on the number of threads.
  std::size_t deepen(const Position& position, std::span<Candidate> candidates, int depth) const;
  /// The same over one set of even runs. Each round from 0 has dice of its own, goes two turns
  /// further up to the whole run, and leaves the mean of the rounds so far.
  std::size_t sample(const Position& position, std::span<Candidate> candidates, int round) const;

 private:
  std::optional<Chances> with_roll(Evaluator& evaluator, const Position& position, Roll roll,
                                   Stakes stakes, int depth) const;

  const Evaluator& evaluator_;
  Stakes stakes_;
  Budget& budget_;
  int threads_;
};

}  // namespace tavli::computer::fevga
