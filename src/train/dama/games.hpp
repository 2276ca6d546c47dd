#pragma once

#include <vector>

#include "computer/dama/search.hpp"
#include "core/random.hpp"

namespace tavli::train::dama {

using namespace computer::dama;

/// A quiet position, and the share of the game that its mover should learn to expect.
struct Lesson {
  Position position;
  float share = 0;
};

struct Practice {
  std::uint64_t nodes = 0;  ///< About how many each move is searched for.
  double lambda = 0;        ///< How much a lesson owes to the next one rather than to its search.
};

/// Plays one game against itself, and adds its lessons.
void practise(const Rules& rules, Search& search, const Practice& practice, Random random,
              std::vector<Lesson>& lessons);

}  // namespace tavli::train::dama
