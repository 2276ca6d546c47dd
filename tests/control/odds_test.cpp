#include "control/at_table.hpp"
#include "support/catch.hpp"

// Clocks and odds stay with their players.
namespace tavli::test {

using namespace std::chrono_literals;
using control::Action;
using control::Refusal;

TEST_CASE(
    "A player who is refused help gets no hint, undo, review or race until the game is over") {
  MatchSetup setup = hotseat("greek");
  setup.help[Seat::first] = Help::refused;
  AtTable game(setup);
  CHECK(game.play.refusal_of(Action::hint) == Refusal::hint_not_allowed);
  CHECK(game.play.study(0).company.help == Help::refused);
  game.move("c3-d4");
  CHECK(game.play.refusal_of(Action::undo) == Refusal::undo_not_allowed);
  CHECK(game.offers(Action::hint));
  game.move("f6-g5");
  CHECK(game.offers(Action::undo));
  CHECK_FALSE(game.offers(Action::review));
  CHECK(control::StudyController(game.session, game.play.study(0), 0).refusal_of(Action::review) ==
        Refusal::hint_not_allowed);
  game.play.act(Action::resign);
  CHECK(game.offers(Action::review));
}

TEST_CASE("The only player who may undo takes back a turn that has been answered") {
  MatchSetup setup = hotseat("greek");
  setup.help[Seat::first] = Help::refused;
  AtTable game(setup);
  for (const char* move : {"c3-d4", "f6-e5", "d4xf6"}) game.move(move);
  game.play.act(Action::undo);
  CHECK(game.turns() == 1);
  CHECK(game.play.match().round().taken_back == BySeat<int>{{0, 1}});
  CHECK(game.play.refusal_of(Action::undo) == Refusal::undo_not_allowed);
  game.play.act(Action::redo);
  CHECK(game.turns() == 3);
  CHECK(game.play.match().round().taken_back == BySeat<int>{});
}

TEST_CASE("The only player who may undo gets a result back, whoever starts the next game") {
  MatchSetup setup = hotseat("greek");
  setup.help[Seat::second] = Help::refused;
  AtTable game(setup);
  game.play.act(Action::resign);
  game.play.act(Action::next_game);
  if (GENERATE(false, true)) game.move("c3-d4");
  game.play.act(Action::undo);
  game.play.act(Action::undo);
  CHECK(game.play.match().rounds().size() == 1);
  CHECK(game.play.match().phase() == Phase::turn);
}

TEST_CASE("A player who may undo can take back an agreed draw, but not the other's resignation") {
  MatchSetup setup = hotseat("greek");
  setup.help[Seat::first] = Help::refused;
  AtTable game(setup);
  for (const Action action : {Action::offer_draw, Action::accept_draw, Action::undo})
    game.play.act(action);
  CHECK(game.play.match().phase() == Phase::turn);
  for (const Action action : {Action::resign, Action::next_game}) game.play.act(action);
  game.move("c3-d4");
  game.play.act(Action::resign);
  CHECK(game.play.refusal_of(Action::undo) == Refusal::undo_not_allowed);
}

TEST_CASE("A game that is played on from the study board keeps each player's help") {
  MatchSetup setup = hotseat("greek");
  setup.help = {{Help::refused, GENERATE(Help::allowed, Help::refused)}};
  AtTable game(setup);
  for (const char* move : {"c3-d4", "f6-g5"}) {
    game.move(move);
    const control::StudyController study(game.session, game.play.study(0), game.turns());
    CHECK(study.branch().setup().help == setup.help);
  }
}

TEST_CASE("Nobody pays for the other's thought by changing sides before the first turn") {
  AtTable game(on_the_clock("10+5,3+2"));
  game.after(4min);
  game.play.act(Action::change_sides);
  CHECK(game.after(0s).empty());
  CHECK(game.play.match().time_left(Seat::first) == 10min);
  CHECK(game.play.match().time_left(Seat::second) == 3min);
}

TEST_CASE("The clock stands while a draw offer waits for its answer") {
  AtTable game(on_the_clock("1+0"));
  game.play.act(Action::offer_draw);
  game.after(2min);
  game.play.act(Action::decline_draw);
  game.after(10s);
  CHECK(game.play.match().time_left(Seat::first) == 50s);
}

TEST_CASE("Set-up from a match offers its clocks and odds for the same game") {
  MatchSetup setup = on_the_clock("10+5,3+2");
  setup.length = 7;
  setup.starting_score = {{0, 1}};
  setup.handicap = {Seat::second, 2};
  setup.help[Seat::first] = Help::refused;
  const AtTable game(setup);
  const MatchSetup same = game.play.usual_setup("dama");
  CHECK(same.clocks == setup.clocks);
  CHECK(same.starting_score == setup.starting_score);
  CHECK(same.length == 7);
  CHECK(same.handicap == setup.handicap);
  const MatchSetup fevga = game.play.usual_setup("fevga");
  CHECK(fevga.help == setup.help);
  CHECK_FALSE(fevga.handicap);
}

}  // namespace tavli::test
