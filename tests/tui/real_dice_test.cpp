#include "support/catch.hpp"
#include "tui/visitor.hpp"

namespace tavli::test {

using tui::Key;

TEST_CASE("A roll of real dice is checked, and can be corrected") {
  Visitor visitor(with_real_dice("head"));
  visitor.type("70");
  CHECK_SEES(visitor, "two digits from 1 to 6");
  visitor.type("65m");
  visitor.click("Correct the roll");
  CHECK_SEES(visitor, "White rolled 6-5.");
  visitor.type("37\n");
  CHECK_SEES(visitor, "two digits from 1 to 6");
  visitor.press(Key::backspace);
  visitor.type("1\n");
  CHECK(visitor.saved_match().roll_in_hand() == Roll{3, 1});
}

TEST_CASE("A mistyped roll that was blocked can be corrected after it has passed") {
  // Black holds White's 12, so a 6 cannot be played from 18.
  Visitor visitor(with_real_dice("head", "W:W18:B24x15"));
  visitor.type("66");
  visitor.let_pass(std::chrono::seconds(2));
  CHECK_SEES(visitor, "Black to play");
  visitor.type("3");
  visitor.press(Key::backspace);
  CHECK_SEES(visitor, "Bksp correct");
  visitor.press(Key::backspace);
  CHECK_SEES(visitor, "White rolled 6-6.");
  visitor.type("21\n");
  CHECK_SEES(visitor, "White to play");
  CHECK(visitor.saved_match().game().turns().empty());
  CHECK(visitor.saved_match().roll_in_hand() == Roll{2, 1});
}

TEST_CASE("A roll is withdrawn, to reach a mistyped one before it") {
  Visitor visitor(with_real_dice("head", "W:W18:B24x15"));
  visitor.type("66");
  visitor.let_pass(std::chrono::seconds(2));
  visitor.type("21");
  visitor.press(Key::backspace);
  CHECK_SEES(visitor, "Black rolled 2-1.");
  visitor.click("no roll");
  visitor.type("\n");
  CHECK(visitor.saved_match().phase() == Phase::roll);
  visitor.press(Key::backspace);
  CHECK_SEES(visitor, "White rolled 6-6.");
  visitor.type("21\n");
  CHECK(visitor.saved_match().round().rolls == std::vector<Roll>{{2, 1}});
}

TEST_CASE("A roll-off whose dice are played is corrected in the order in which it is typed") {
  Visitor visitor(with_real_dice("narde,first-roll=keep"));
  visitor.type("33");
  visitor.press(Key::backspace);
  CHECK_SEES(visitor, "Roll-off: White 3, Black 3.");
  visitor.type("25\n");
  visitor.press(Key::backspace);
  CHECK_SEES(visitor, "Roll-off: White 2, Black 5.");
  visitor.type("52\n");
  CHECK(visitor.saved_match().round().roll_off == std::vector<Roll>{{5, 2}});
  CHECK(visitor.saved_match().game().state()->to_move() == Side::white);
}

TEST_CASE("Backspace leaves alone a turn that a person chose") {
  Visitor visitor(with_real_dice("head"));
  visitor.type("65/24/13\n");
  CHECK_SEES(visitor, "Backspace corrects a wrong roll.");
  visitor.press(Key::backspace);
  CHECK_FALSE(visitor.sees("Correct the roll"));
  CHECK_SEES(visitor, "Black to play");
  CHECK_SEES(visitor, "undo first");
}

TEST_CASE("A die that is tried on a blocked roll is no part of the next player's roll") {
  Visitor visitor(with_real_dice("head", "W:W18:B24x15"));
  visitor.type("666");
  visitor.let_pass(std::chrono::seconds(2));
  visitor.type("43");
  CHECK(visitor.saved_match().game().turns().size() == 1);
  CHECK(visitor.saved_match().roll_in_hand() == Roll{4, 3});
}

TEST_CASE("A roll that is typed while the computer thinks waits for its turn", "[threads]") {
  MatchSetup setup = with_real_dice("head", "W:W24x15:B24x15");
  setup.players[Seat::first].computer = Level::club;
  Visitor visitor(setup);
  visitor.think_in_background();
  visitor.type("6543");
  while (visitor.saved_match().game().turns().empty()) visitor.wait();
  CHECK(visitor.saved_match().roll_in_hand() == Roll{4, 3});
}

TEST_CASE("The box that corrects a roll-off names its throw") {
  Visitor visitor(with_real_dice("narde"));
  visitor.type("33");
  visitor.press(Key::backspace);
  CHECK_SEES(visitor, "Roll-off: White 3, Black 3.");
}

TEST_CASE("With real dice, a race that is handed over says who plays the roll") {
  Visitor visitor(with_real_dice("head", "W:W6,5,4,3:B6,5,2x2"));
  visitor.type("z");
  CHECK_SEES(visitor, "the computer plays it");
}

TEST_CASE("A roll-off is announced, and a tie is thrown again") {
  Visitor visitor(with_real_dice("narde"));
  visitor.type("44");
  CHECK_SEES(visitor, "A tie");
  visitor.type("25");
  CHECK_SEES(visitor, "White 2, Black 5");
  CHECK_SEES(visitor, "Black to play");
}

TEST_CASE("Nobody is to play before the roll-off, and taking it back asks for it again") {
  Visitor visitor(with_real_dice("traditional"));
  CHECK_SEES(visitor, "Who starts?");
  visitor.type("5261u");
  CHECK_SEES(visitor, "Who starts?");
  CHECK_SEES(visitor, "Throw one die each");
}

TEST_CASE("No name is lit until the roll-off says who starts") {
  Visitor visitor(with_real_dice("traditional"));
  const auto is_lit = [&](std::string_view name) {
    return visitor.style_of(name) == visitor.context().theme().text.accent;
  };
  CHECK_FALSE(is_lit("Player 1"));
  CHECK_FALSE(is_lit("Player 2"));
  visitor.type("52");
  CHECK(is_lit("Player 1"));
  CHECK_FALSE(is_lit("Player 2"));
}

TEST_CASE("With real dice, the computer's roll is asked for as its own, and its play is told") {
  MatchSetup setup = with_real_dice("head");
  setup.players[Seat::second].computer = Level::club;
  Visitor visitor(setup);
  CHECK_FALSE(visitor.sees("for the computer"));
  visitor.type("6524/18 18/13\n");
  CHECK_SEES(visitor, "Throw the dice for the computer");
  visitor.type("21");
  visitor.let_pass(std::chrono::seconds(5));
  CHECK_SEES(visitor, "Black played 2-1 24/21");

  std::swap(setup.players[Seat::first], setup.players[Seat::second]);
  Visitor second(setup);
  second.type("21");
  second.let_pass(std::chrono::seconds(5));
  CHECK_SEES(second, "White played 2-1 24/21");
}

TEST_CASE("A roll-off that the computer wins is followed by a request for its roll") {
  MatchSetup setup = with_real_dice("narde");
  setup.players[Seat::second].computer = Level::club;
  Visitor visitor(setup);
  visitor.type("25");
  CHECK_SEES(visitor, "Black starts. Throw for the computer.");
  visitor.type("r");
  CHECK_SEES(visitor, "redo. Throw for the computer.");
  Visitor winner(setup);
  winner.type("52");
  CHECK_SEES(winner, "White starts.");
  CHECK_FALSE(winner.sees("for the computer"));
}

}  // namespace tavli::test
