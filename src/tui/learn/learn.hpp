#pragma once

#include <functional>

#include "control/course.hpp"
#include "control/study.hpp"
#include "control/weighing.hpp"
#include "tui/parts/page.hpp"

namespace tavli::tui {

void open_learn_menu(Context& context);
/// The learner's next lesson in the game that the variant belongs to.
void open_lessons(Context& context, const Variant& variant);
void open_course(Context& context, control::Course course);
/// Rows that close their page and begin a quiz, for each person who made a mistake.
std::vector<Row> quiz_rows(Context& context, const control::StudyController& study);
/// Asks whose it is to be, unless that is clear.
void open_quiz(Context& context, const control::StudyController& study);
void open_progress(Context& context);

/// Asks whether a blunder is to stand. `scene` is the board before it.
void open_tutor(Context& context, const Variant& variant, const Scene& scene,
                const control::Weighing& blunder, std::function<void()> play_anyway);

}  // namespace tavli::tui
