#include <regex>

#include "support/catch.hpp"
#include "tui/parts/dialogs.hpp"
#include "tui/visitor.hpp"

namespace tavli::test {

TEST_CASE("An Enter during the last move's animation does not skip the result") {
  Visitor visitor(hotseat("greek", "W:Wc3:Bd4"));
  visitor.session().settings.motion = control::Motion::on;
  visitor.type("\n\n");
  CHECK_SEES(visitor, "White wins");
}

TEST_CASE("The score and the keys of a result wait for the winning move") {
  Visitor visitor(hotseat("greek", "W:Wc3:Bd4"));
  visitor.session().settings.motion = control::Motion::on;
  visitor.type("\n");
  CHECK_FALSE(visitor.sees("next game"));
  CHECK(std::regex_search(visitor.screen(), std::regex("Player 1 +0")));
  visitor.let_pass(std::chrono::seconds(1));
  CHECK_SEES(visitor, "next game");
}

TEST_CASE("A click that turns the board round is no drag to the square that comes under it") {
  Visitor visitor(hotseat("greek"));
  visitor.session().settings.motion = control::Motion::on;
  visitor.session().settings.flip = control::Flip::each_turn;
  visitor.type("a3b4\nf6e5\ng3h4\n");
  const tui::Point e5 = visitor.find(place(15));
  visitor.send(tui::Mouse{e5, tui::Button::pressed});
  visitor.canvas();
  visitor.send(tui::Mouse{e5, tui::Button::released});
  CHECK(visitor.saved_match().game().turns().size() == 3);
  CHECK_SEES(visitor, "e5-");
}

TEST_CASE("A board that turns for each player can be flipped, and its setting stays") {
  Visitor visitor(hotseat("greek"));
  visitor.session().settings.flip = control::Flip::each_turn;
  visitor.type("c3d4\n");
  CHECK_SEES(visitor, "h   g   f");
  visitor.type("v");
  CHECK_SEES(visitor, "a   b   c");
  visitor.type("v");
  CHECK_SEES(visitor, "h   g   f");
  CHECK(visitor.session().settings.flip == control::Flip::each_turn);
  visitor.type("v");
  tui::go_to(visitor.context(), visitor.session().new_match(hotseat("greek")));
  CHECK_SEES(visitor, "a   b   c");
}

TEST_CASE("A piece is seen where it landed before the board turns round") {
  using namespace std::chrono_literals;
  Visitor visitor(hotseat("greek"));
  visitor.session().settings.motion = control::Motion::on;
  visitor.session().settings.flip = control::Flip::each_turn;
  visitor.type("c3d4\n");
  visitor.let_pass(0ms);
  visitor.let_pass(400ms);
  CHECK(visitor.find(place(1)).y < visitor.find(place(32)).y);
  visitor.let_pass(400ms);
  CHECK(visitor.find(place(1)).y > visitor.find(place(32)).y);
}

TEST_CASE("A step is animated, and a key skips it without being lost") {
  Visitor visitor(hotseat("greek"));
  visitor.session().settings.motion = control::Motion::on;
  visitor.type("c3d4\n");
  CHECK(visitor.is_moving());
  CHECK(visitor.saved_match().game().turns().size() == 1);
  visitor.type("f");
  CHECK_FALSE(visitor.is_moving());
  CHECK_SEES(visitor, "Move: f_");

  visitor.type("6g5\n");
  visitor.let_pass(std::chrono::seconds(1));
  CHECK_FALSE(visitor.is_moving());
}

TEST_CASE("The clock stands while turns are animated, so a race is not lost by watching it") {
  using namespace std::chrono_literals;
  MatchSetup setup = hotseat("head", "W:W3x5,2x5,1x5:B12x15");
  setup.clocks = read_clocks("0.05+0").value();
  setup.players[Seat::second].computer = Level::club;
  Visitor visitor(setup);
  visitor.session().settings.motion = control::Motion::on;
  visitor.type("z");
  for (int frame = 0; frame < 1000 && !visitor.sees(" wins"); ++frame) visitor.let_pass(40ms);
  const Match match = visitor.saved_match();
  CHECK(match.game().state()->outcome());
  CHECK(match.score(Seat::first) == Score{4});
}

TEST_CASE("The footer does not give a roll away before the dice have landed") {
  Visitor visitor(hotseat("head", "W:W24x15:B24x15"));
  visitor.session().settings.motion = control::Motion::on;
  visitor.type("\n");
  const Roll roll = visitor.saved_match().roll_in_hand().value();
  const std::string keys = std::to_string(roll.low()) + " play die";
  REQUIRE(visitor.is_moving());
  CHECK_FALSE(visitor.sees(keys));
  CHECK_FALSE(visitor.sees("Enter makes it"));
  visitor.let_pass(std::chrono::seconds(2));
  CHECK_SEES(visitor, keys);
  CHECK_SEES(visitor, "Enter makes it");
}

TEST_CASE("A checker that is clicked while the last turn is still shown is the one picked up") {
  Visitor visitor(hotseat("head", "W:W24x15:B24x14,20"));
  visitor.session().settings.motion = control::Motion::on;
  // Black's 20 is White's 8.
  const tui::Point checker = visitor.find(place(8));
  visitor.type("\n");
  REQUIRE(visitor.saved_match().game().turns().size() == 1);
  REQUIRE(visitor.sees("White to play"));
  visitor.canvas();
  visitor.send(tui::Mouse{checker, tui::Button::pressed});
  visitor.canvas();
  visitor.send(tui::Mouse{checker, tui::Button::released});
  CHECK_SEES(visitor, "Enter plays 20/");
}

TEST_CASE("The clock runs while a player's own steps are animated") {
  using namespace std::chrono_literals;
  MatchSetup setup = with_real_dice("head", "W:W24x14,16:B24x15");
  setup.clocks = read_clocks("1+0").value();
  Visitor visitor(setup);
  visitor.session().settings.motion = control::Motion::on;
  visitor.type("656");
  REQUIRE(visitor.is_moving());
  visitor.let_pass(10s);
  visitor.let_pass(10s);
  CHECK_SEES(visitor, "0:40");
}

}  // namespace tavli::test
