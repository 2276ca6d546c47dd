#include <set>

#include "control/exercise.hpp"
#include "control/world.hpp"
#include "core/unicode.hpp"
#include "forms/courses.hpp"
#include "support/catch.hpp"
#include "text/game_words.hpp"

namespace tavli::test {
namespace {

using control::ExerciseController;
using control::OtherTurns;
using text::Lesson;

std::string result_of(const Situation& situation, const Turn& turn) {
  return situation.state->after(turn)->position_text();
}

/// Calls `check` at each of the learner's turns in every lesson, and then plays the right one.
void in_each_lesson(World& world,
                    const std::function<void(const Lesson&, ExerciseController&)>& check) {
  for (const Variant* game : world.session.games()) {
    const std::vector<Lesson>& lessons = text::words_for(*game).lessons();
    for (std::size_t index = 0; index < lessons.size(); ++index) {
      INFO(lessons[index].id);
      ExerciseController solving(world.session, forms::lessons_from(world.session, *game, index));
      while (solving.stage() == ExerciseController::Stage::solving) {
        check(lessons[index], solving);
        solving.attempt(Turn(solving.key_turn()));
      }
      CHECK(solving.stage() == ExerciseController::Stage::solved);
    }
  }
}

}  // namespace

TEST_CASE("Every lesson can be played as White, and is then done") {
  World world;
  std::set<std::string> ids;
  in_each_lesson(world, [&ids](const Lesson& lesson, ExerciseController& solving) {
    ids.emplace(lesson.id);
    CHECK(solving.solver() == Side::white);
    CHECK(lesson.id.starts_with(solving.exercise().variant->info().game));
  });
  CHECK(ids.size() == text::dama_lessons().size() + text::fevga_lessons().size());
  CHECK(control::learner(world.session).lessons == ids);
}

TEST_CASE("In a lesson every other turn is either right, or gets a reason and another try") {
  World world;
  world.session.services.effort.nodes = 500;
  in_each_lesson(world, [](const Lesson& lesson, ExerciseController& solving) {
    if (lesson.others == OtherTurns::right) return;
    const Situation situation = solving.situation();
    for (const Turn& turn : situation.state->turns(situation.roll)) {
      if (result_of(situation, turn) == result_of(situation, solving.key_turn())) continue;
      solving.attempt(turn);
      REQUIRE(solving.miss());
      CHECK(solving.miss()->weighing.has_value() == (lesson.others == OtherTurns::refuted));
      CHECK((solving.is_at_start() ? lesson.advice : lesson.follow_up)(Language::greek).size() >
            20);
      solving.act(control::Action::retry);
      REQUIRE(solving.situation().state->position_text() == situation.state->position_text());
    }
  });
}

TEST_CASE("The computer confirms each lesson's claim that a move is best") {
  World world;
  in_each_lesson(world, [&world](const Lesson& lesson, ExerciseController& solving) {
    const Situation situation = solving.situation();
    if (lesson.topic == Lesson::Topic::rules || situation.state->turns(situation.roll).size() == 1)
      return;
    const Variant& game = *solving.exercise().variant;
    const Analysis found = world.session.services.make_opponent(game)->analyse(
        situation, {.depth = situation.roll ? 2 : 12, .lines = 2}, {}, {});
    CHECK(result_of(situation, found.best().turn) == result_of(situation, solving.key_turn()));
    if (lesson.others == OtherTurns::refuted) {
      CHECK(mark_for(found.lines.at(1).cost, game.info().chance) >= Mark::mistake);
    } else {
      // It asks for the quickest win.
      REQUIRE(found.best().forced);
      CHECK(found.lines.at(1).forced.value_or(ForcedWin{{}, 99}).turns >
            found.best().forced->turns);
    }
  });
}

TEST_CASE("The rules of either game can be read and played in under five minutes") {
  // A slow reader takes 150 words a minute, and a move takes up to ten seconds.
  for (const auto* lessons : {&text::dama_lessons(), &text::fevga_lessons()}) {
    for (const Language language : {Language::english, Language::greek}) {
      std::size_t words = 0;
      std::size_t moves = 0;
      for (const Lesson& lesson : *lessons) {
        if (lesson.topic != Lesson::Topic::rules) continue;
        for (const text::Phrase& phrase : {lesson.task, lesson.follow_up, lesson.closing})
          words += words_of(phrase(language)).size();
        moves += (lesson.solution.size() + 1) / 2;
      }
      CHECK(words * 60 / 150 + moves * 10 < 300);
    }
  }
}

}  // namespace tavli::test
