#include "support/catch.hpp"
#include "tui/visitor.hpp"

namespace tavli::test {
namespace {

using namespace std::chrono_literals;

/// Waits out the pause before a turn that plays itself, and stops early in its animation.
void wait_for_unasked_turn(Visitor& visitor) {
  for (int waits = 0; waits < 100 && visitor.is_moving(); ++waits) visitor.let_pass(50ms);
  for (int waits = 0; waits < 100 && !visitor.is_moving(); ++waits) visitor.let_pass(50ms);
  REQUIRE(visitor.is_moving());
}

std::size_t turns_played(const Visitor& visitor) {
  return visitor.saved_match().game().turns().size();
}

}  // namespace

TEST_CASE("Keys over a forced move that is being shown make no move for the next player") {
  Visitor visitor(hotseat("greek", "W:Wc3,a1,g1,h2:Bf6,e5,b8,h8"));
  visitor.session().settings.forced = control::ForcedTurns::play;
  visitor.session().settings.motion = control::Motion::on;
  visitor.type("c3d4\n");
  wait_for_unasked_turn(visitor);
  CHECK_SEES(visitor, "The only move plays itself.");
  CHECK_FALSE(visitor.sees("pick up"));
  visitor.type("\n\n\n");
  CHECK(turns_played(visitor) == 2);

  visitor.let_pass(3s);
  visitor.type("g1f2\n");
  CHECK(turns_played(visitor) == 3);
}

TEST_CASE("A move or a roll that is typed while a forced turn is shown is taken whole") {
  const bool has_dice = GENERATE(false, true);
  MatchSetup setup = has_dice ? hotseat("head", "W:W24x15:B24x15") : hotseat("greek");
  if (has_dice) setup.dice = DiceSource::manual;
  Visitor visitor(setup);
  visitor.session().settings.forced = control::ForcedTurns::play;
  visitor.session().settings.motion = control::Motion::on;
  visitor.type(has_dice ? "65" : "c3d4\nf6e5\n");
  wait_for_unasked_turn(visitor);
  visitor.type(has_dice ? "43" : "g7e5\n");
  CHECK(turns_played(visitor) == (has_dice ? 1 : 4));
  CHECK(visitor.saved_match().roll_in_hand() ==
        (has_dice ? std::optional(Roll{4, 3}) : std::nullopt));
}

TEST_CASE("Keys that were to play a forced roll leave the next player's dice alone") {
  Visitor visitor(hotseat("head", "W:W1x9:B6x2,5x2,4x2,3x2,1"));
  visitor.session().settings.forced = control::ForcedTurns::play;
  visitor.session().settings.motion = control::Motion::on;
  visitor.let_pass(50ms);
  wait_for_unasked_turn(visitor);
  visitor.type("    \n");
  CHECK(turns_played(visitor) == 1);
}

TEST_CASE("A second z, while the first player's race is shown, leaves the other's alone") {
  Visitor visitor(hotseat("head", "W:W6x2,5x2,3x2,1:B6x2,4x3,2x2"));
  visitor.session().settings.motion = control::Motion::on;
  visitor.type("z");
  wait_for_unasked_turn(visitor);
  CHECK_FALSE(visitor.sees("z finish"));
  visitor.type("z");
  for (int waits = 0; waits < 100; ++waits) visitor.let_pass(100ms);
  CHECK(turns_played(visitor) == 1);
}

TEST_CASE("Real dice that are typed as a blocked turn passes leave no half of a roll") {
  MatchSetup setup = hotseat("head", "W:W24,2x5:B11,10,9,8,7,6");
  setup.dice = DiceSource::manual;
  Visitor visitor(setup);
  visitor.type("  65");
  visitor.let_pass(1000ms);
  visitor.type("4");
  visitor.let_pass(300ms);
  REQUIRE(turns_played(visitor) == 1);
  visitor.type("3");
  visitor.let_pass(1s);
  visitor.type("43");
  CHECK(visitor.saved_match().roll_in_hand() == Roll{4, 3});
}

}  // namespace tavli::test
