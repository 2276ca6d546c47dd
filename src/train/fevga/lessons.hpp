#pragma once

#include <vector>

#include "computer/fevga/search.hpp"
#include "core/random.hpp"

namespace tavli::train::fevga {

using namespace computer::fevga;

/// A position, and the chances that the network should give the side about to roll.
struct Lesson {
  Features features;
  Chances target;
};

/// Lessons that are taught together, with most stress on how they differ. One may stand alone.
using Rivals = std::vector<Lesson>;

/// Plays one game against itself, and adds a lesson for each position, by TD(λ): the chances
/// after the best play, mixed by `lambda` with the lesson of the position that followed.
void play_for_outcomes(Evaluator& evaluator, Random random, float lambda,
                       std::vector<Rivals>& lessons);

/// Plays one game against itself, and for some of its rolls adds the results of a few good plays,
/// each with the chances that are seen so many turns ahead, from 1 to the length of a Run.
void play_for_choices(Evaluator& evaluator, Random random, std::size_t turns,
                      std::vector<Rivals>& lessons);

}  // namespace tavli::train::fevga
