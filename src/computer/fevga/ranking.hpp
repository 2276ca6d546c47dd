#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "computer/fevga/evaluator.hpp"

namespace tavli::computer::fevga {

/// Which plays are worth a closer look: the best so many, and of those, the ones that trail the
/// best by no more than so many points.
struct Filter {
  std::size_t most = 0;
  double margin = 0;
};

/// How far a weaker level's judgement is off.
struct Blur {
  double points = 0;  ///< The standard deviation of its error.
  std::uint64_t seed = 0;
};

/// Puts the plays of one position in order of preference.
class Ranking {
 public:
  Ranking(const Position& position, Stakes stakes, Blur blur = {});

  void sort(std::vector<Candidate>& candidates) const;
  /// Takes sorted candidates, and keeps the first `least` whatever the filter says.
  void narrow(std::vector<Candidate>& candidates, Filter filter, std::size_t least) const;

 private:
  double score(const Candidate& candidate) const;

  Position position_;
  Stakes stakes_;
  Blur blur_;
};

}  // namespace tavli::computer::fevga
