#pragma once

#include "control/course.hpp"
#include "control/study.hpp"
#include "plain/dialogue.hpp"

// Lessons, puzzles and progress by lines. `in_hand` is the game being played, if there is one.
namespace tavli::plain {

/// Whether it is `learn`, or one of the commands which that lists.
bool is_about_learning(const Line& line);
void learn(Dialogue& dialogue, const Line& line, const Variant* in_hand);
/// `quiz`, or `quiz white` where two people made mistakes.
void quiz(Dialogue& dialogue, const control::StudyController& study, const Line& line);
/// Returns when it is over, or on `back`.
void work_through(Dialogue& dialogue, control::Course course);

}  // namespace tavli::plain
