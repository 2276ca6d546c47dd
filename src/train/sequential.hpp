#pragma once

#include <cmath>
#include <cstdint>

#include "computer/average.hpp"

namespace tavli::train {

/// Wald's sequential probability ratio test (SPRT) between two values of a player's true score, in
/// percent. It takes the mean of the pairs of games to be normal, and errs one time in twenty.
class SequentialTest {
 public:
  enum class Verdict : std::uint8_t { undecided, low, high };

  SequentialTest(double low, double high) : low_(low), high_(high) {
    // A pair won and a pair lost, so that a run of equal results does not look certain.
    add_pair(100);
    add_pair(0);
  }

  static double bound() { return std::log(0.95 / 0.05); }

  void add_pair(double score) { scores_.add_group(score, 1); }

  /// How much better the high score explains the games than the low one.
  double log_likelihood_ratio() const {
    const double error = scores_.standard_error();
    return (high_ - low_) * (scores_.mean() - (low_ + high_) / 2) / (error * error);
  }

  Verdict verdict() const {
    const double ratio = log_likelihood_ratio();
    if (std::abs(ratio) < bound()) return Verdict::undecided;
    return ratio > 0 ? Verdict::high : Verdict::low;
  }

  double low() const { return low_; }
  double high() const { return high_; }

 private:
  double low_;
  double high_;
  computer::Average scores_;
};

}  // namespace tavli::train
