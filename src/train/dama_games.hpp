#pragma once

#include <vector>

#include "computer/dama/search.hpp"
#include "core/random.hpp"

namespace tavli::train {

/// A quiet position, and the share of the game that its mover should learn to expect.
struct DamaLesson {
  dama::Position position;
  float share = 0;
};

struct DamaPractice {
  std::uint64_t nodes = 0;  ///< About how many each move is searched for.
  double lambda = 0;        ///< How much a lesson owes to the next one rather than to its search.
};

/// Plays one game against itself, and adds its lessons.
void play_dama_game(const dama::Rules& rules, computer::dama::Search& search,
                    const DamaPractice& practice, Random random, std::vector<DamaLesson>& lessons);

}  // namespace tavli::train
