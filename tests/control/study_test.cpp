#include "control/study.hpp"

#include "control/world.hpp"
#include "support/catch.hpp"

namespace tavli::test {
namespace {

using control::Action;
using control::Refusal;

control::Study study_in(std::string text) {
  return *control::study_of(*record::Collection::read(std::move(text), app::all_variants()), 0);
}

}  // namespace

TEST_CASE("A study steps between the ends of the game, and shows its marks") {
  World world;
  control::StudyController study(world.session, study_in("[GameType \"20\"] 1. 32-28! 19-23 *"), 0);
  CHECK(study.refusal_of(Action::step_back) == Refusal::at_start);
  study.act(Action::to_end);
  CHECK(study.shown() == 2);
  CHECK(study.refusal_of(Action::step_on) == Refusal::at_end);
  CHECK(study.mark_at(0) == "!");
  CHECK(study.refusal_of(Action::retry) == Refusal::not_reviewed);
  study.go_to(1);
  CHECK(study.branch().game().turns().size() == 1);
}

TEST_CASE("A game with an illegal move is studied up to that move") {
  const control::Study study = study_in("[GameType \"20\"] 1. 32-28 19-23 2. 31-27 *");
  CHECK(study.replay.game.turns().size() == 2);
  CHECK(study.fault.value().as<record::Fault>()->move == "2. 31-27");
}

TEST_CASE("A review's mistake can be tried again, and played on from the better move") {
  // White puts its only piece in front of Black's only man.
  World world;
  control::StudyController study(
      world.session,
      study_in("[TavliRules \"dama greek 8x8\"] [FEN \"W:WKh2:Bf6\"] 1. h2-e5 f6xd4 *"), 2);
  study.act(Action::review);
  REQUIRE(study.shown() == 1);
  CHECK(study.mark_at(0) == "??");
  CHECK(study.refusal_of(Action::next_mistake) == Refusal::no_more_mistakes);

  study.act(Action::retry);
  const auto grade_of = [&study](std::string_view move) {
    const control::Events events = study.attempt(*read_turn(*study.game().state_at(0), move));
    return std::get<control::AttemptGraded>(events.at(0)).grade;
  };
  CHECK(grade_of("h2-e5") == control::Grade::poor);
  CHECK_FALSE(study.answer());
  CHECK(grade_of("h2-g3") != control::Grade::poor);
  const Match match = study.branch_against_computer();
  CHECK(match.game().state()->position_text() == "B:WKg3:Bf6");
  CHECK(match.mover().computer);
}

}  // namespace tavli::test
