#pragma once

#include <vector>

#include "computer/fevga/evaluator.hpp"
#include "train/fevga/learner.hpp"

namespace tavli::train::fevga {

/// Plays one game against itself, and adds a lesson for each position, by TD(λ): the chances
/// after the best play, mixed by `lambda` with the lesson of the position that followed.
void play_for_lessons(Evaluator& evaluator, Random random, float lambda,
                      std::vector<Lesson>& lessons);

}  // namespace tavli::train::fevga
