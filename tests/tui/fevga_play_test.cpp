#include "support/catch.hpp"
#include "tui/visitor.hpp"

namespace tavli::test {

using tui::Key;

TEST_CASE("A die's digit plays it from the cursor, and Enter ends the turn") {
  Visitor visitor(with_real_dice("head"));
  visitor.type("65\n");
  CHECK_SEES(visitor, "pips 360");
  visitor.type("65");
  CHECK_SEES(visitor, "pips 349");
  CHECK_SEES(visitor, "White to play");
  visitor.press(Key::enter);
  CHECK(visitor.saved_position() == "B:W24x14,13:B24x15");
}

TEST_CASE("Space plays the larger die") {
  Visitor visitor(with_real_dice("head"));
  visitor.type("25\n ");
  CHECK_SEES(visitor, "pips 355");
}

TEST_CASE("Backspace takes back a step, even after the last die") {
  Visitor visitor(with_real_dice("head"));
  visitor.type("65\n65");
  visitor.press(Key::backspace);
  CHECK_SEES(visitor, "pips 354");
  visitor.press(Key::backspace);
  visitor.type("56\n");
  CHECK(visitor.saved_position() == "B:W24x14,13:B24x15");
}

TEST_CASE("A whole turn can be typed after a slash") {
  Visitor visitor(with_real_dice("head"));
  visitor.type("31\n/24/21 24/23\n");
  CHECK_SEES(visitor, "Only one checker may leave the head");
  visitor.type("/24/20\n");
  CHECK(visitor.saved_position() == "B:W24x14,20:B24x15");
}

TEST_CASE("A die that lands on a held point says who holds it") {
  Visitor visitor(with_real_dice("head", "W:W18x15:B24x15"));
  visitor.type("61\n6");
  CHECK_SEES(visitor, "Point 12 is held by Black");
  visitor.type("4");
  CHECK_SEES(visitor, "Neither die shows 4");
}

TEST_CASE("A spent die is no longer offered, and is refused as spent") {
  Visitor visitor(with_real_dice("head"));
  visitor.type("65\n66");
  CHECK_SEES(visitor, "The 6 has been played.");
  CHECK_SEES(visitor, "  5 play die");
  visitor.type("u");
  CHECK_FALSE(visitor.sees("has been played"));
}

TEST_CASE("A forced pass is explained, and Enter passes") {
  Visitor visitor(with_real_dice("head", "W:W13x15:B24x10,23,22,21,20,19"));
  visitor.type("43\n");
  CHECK_SEES(visitor, "prime");
  CHECK_SEES(visitor, "Enter pass");
  visitor.press(Key::enter);
  CHECK_SEES(visitor, "4-3 pass");
}

TEST_CASE("Bearing off the last checker wins double if the loser has none off") {
  Visitor visitor(with_real_dice("head", "W:W2,1:B6x15"));
  visitor.type("63\n36\n");
  CHECK_SEES(visitor, "White wins");
  CHECK_SEES(visitor, "Player 1: 2  ·  Player 2: 0");
}

TEST_CASE("The resign prompt says what it concedes") {
  Visitor visitor(hotseat("head"));
  visitor.type("m");
  visitor.click("Resign");
  CHECK_SEES(visitor, "2 points");
  visitor.click_last("Resign");
  CHECK_SEES(visitor, "Black wins");
  CHECK_SEES(visitor, "Dice seed: 1");
  CHECK(visitor.saved_match().score(Seat::second) == Score{4});
}

TEST_CASE("Undo keeps the roll, and the result counts it") {
  Visitor visitor(with_real_dice("head", "W:W4,3:B1x2"));
  visitor.type("21\n/4/1\n");
  visitor.type("u");
  CHECK_SEES(visitor, "2/1 play die");
  visitor.type("/4/1\n65\n65\n");
  CHECK_SEES(visitor, "Black wins");
  CHECK_SEES(visitor, "1 by Player 1");
}

TEST_CASE("A roll of real dice is checked, and can be corrected") {
  Visitor visitor(with_real_dice("head"));
  visitor.type("70\n");
  CHECK_SEES(visitor, "two digits from 1 to 6");
  visitor.type("65\nm");
  visitor.click("Correct the roll");
  visitor.type("31\n");
  CHECK(visitor.saved_match().roll_in_hand() == Roll{3, 1});
}

TEST_CASE("A roll-off is announced, and a tie is thrown again") {
  Visitor visitor(with_real_dice("narde"));
  visitor.type("44\n");
  CHECK_SEES(visitor, "A tie");
  visitor.type("25\n");
  CHECK_SEES(visitor, "White 2, Black 5");
  CHECK_SEES(visitor, "Black to play");
}

TEST_CASE("A turn that is typed without the slash first is not taken for dice") {
  Visitor visitor(with_real_dice("head"));
  visitor.type("42\n");
  visitor.type(GENERATE("24/18\n", "24-18\n"));
  CHECK(visitor.saved_position() == "B:W24x14,18:B24x15");
}

TEST_CASE("The rest of a turn can be typed") {
  Visitor visitor(with_real_dice("head"));
  visitor.type(GENERATE("42\n4/20/18\n", "42\n420/18\n"));
  CHECK(visitor.saved_position() == "B:W24x14,18:B24x15");
}

TEST_CASE("In bearing off, a digit before a slash may be a die or a point") {
  Visitor visitor(with_real_dice("head", "W:W6x2,5x2:B6"));
  visitor.type("65\n");
  visitor.type(GENERATE("6/5/off\n", "6/off 5/off\n", "65/off\n"));
  CHECK(visitor.saved_position() == "B:W6,5:B6");
}

TEST_CASE("The first roll of a match is saved before it is shown") {
  Visitor visitor(hotseat("head"));
  CHECK(visitor.saved_match().roll_in_hand() == Match(hotseat("head")).roll_in_hand());
}

}  // namespace tavli::test
