#pragma once

#include <optional>
#include <vector>

#include "control/practice.hpp"
#include "control/study.hpp"
#include "forms/lists.hpp"
#include "text/lesson.hpp"

// Each kind of exercise as a course. The session must outlive it.
namespace tavli::forms {

/// `game` is a game's default variant.
control::Exercise exercise_of(const Variant& game, const text::Lesson& lesson);
/// The first that the learner has not done, or else the very first.
std::size_t next_lesson(control::Session& session, const Variant& game);
/// From that lesson to the last on its topic.
control::Course lessons_from(control::Session& session, const Variant& game, std::size_t index);

/// The variant must be one of the sets of puzzles.
control::Course puzzles_for(control::Session& session, const Variant& variant);
/// The set-ups of a file, or why it has none to solve.
Result<control::Course> puzzles_in(const record::Collection& games);

/// Nothing if none is due.
std::optional<control::Course> own_mistakes(control::Session& session);

/// One player's mistakes in a reviewed game. How it goes changes no progress.
struct Quiz {
  Side side{};
  Entry entry;
  control::Course course;
};

/// One for each person who made any.
std::vector<Quiz> quizzes_on(Language language, const control::StudyController& study);

}  // namespace tavli::forms
