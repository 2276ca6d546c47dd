#include "support/catch.hpp"
#include "tui/visitor.hpp"

namespace tavli::test {

using tui::Key;

TEST_CASE("A die's digit plays it from the cursor, and Enter ends the turn") {
  Visitor visitor(with_real_dice("head"));
  visitor.type("65");
  CHECK_SEES(visitor, "pips 360");
  visitor.type("65");
  CHECK_SEES(visitor, "pips 349");
  CHECK_SEES(visitor, "White to play");
  visitor.press(Key::enter);
  CHECK(visitor.saved_position() == "B:W24x14,13:B24x15");
}

TEST_CASE("At 80x24 the pips and the checkers off share a row, in cells and in pixels") {
  Visitor visitor(with_real_dice("head"));
  visitor.context().display.cell_pixels = GENERATE(std::optional<tui::Size>(), tui::Size{9, 19});
  visitor.type("65");
  CHECK_SEES(visitor, "pips 360 · off 0");
}

TEST_CASE("Space plays the larger die") {
  Visitor visitor(with_real_dice("head"));
  visitor.type("25 ");
  CHECK_SEES(visitor, "pips 355");
}

TEST_CASE("Backspace takes back a step, even after the last die") {
  Visitor visitor(with_real_dice("head"));
  visitor.type("6565");
  visitor.press(Key::backspace);
  CHECK_SEES(visitor, "pips 354");
  visitor.press(Key::backspace);
  visitor.type("56\n");
  CHECK(visitor.saved_position() == "B:W24x14,13:B24x15");
}

TEST_CASE("A die that lands on a held point says who holds it") {
  Visitor visitor(with_real_dice("head", "W:W18x15:B24x15"));
  visitor.type("616");
  CHECK_SEES(visitor, "Point 12 is held by Black");
  visitor.type("4");
  CHECK_SEES(visitor, "Neither die shows 4");
}

TEST_CASE("A spent die is no longer offered, and is refused as spent") {
  Visitor visitor(with_real_dice("head"));
  visitor.type("6566");
  CHECK_SEES(visitor, "The 6 has been played.");
  CHECK_SEES(visitor, "  5 play die");
  visitor.type("u");
  CHECK_FALSE(visitor.sees("has been played"));
}

TEST_CASE("Each die in the footer is clicked by itself, and then the step can be taken back") {
  Visitor visitor(with_real_dice("head"));
  visitor.type("64");
  visitor.click_last("4 play die");
  CHECK_SEES(visitor, "pips 356");
  visitor.click("take back");
  visitor.click("6/4 play die");
  CHECK_SEES(visitor, "pips 354");
}

TEST_CASE("A blocked roll says why, and passes after a beat or at Enter") {
  Visitor visitor(with_real_dice("head", "W:W13x15:B24x10,23,22,21,20,19"));
  visitor.type("43");
  CHECK_SEES(visitor, "prime");
  CHECK_SEES(visitor, "White to play");
  SECTION("The beat") { visitor.let_pass(std::chrono::seconds(2)); }
  SECTION("Enter") { visitor.press(Key::enter); }
  CHECK_SEES(visitor, "4-3 pass");
  CHECK_SEES(visitor, "Black to play");
  CHECK_SEES(visitor, "prime");
}

TEST_CASE("A forced play is offered whole, for one key") {
  Visitor visitor(with_real_dice("head"));
  visitor.type("65");
  CHECK_SEES(visitor, "only one play");
  visitor.press(Key::enter);
  CHECK(visitor.saved_position() == "B:W24x14,13:B24x15");
}

TEST_CASE("Enter plays the last die from the cursor, and ends the turn") {
  Visitor visitor(with_real_dice("head", "W:W24x13,20,16:B24x15"));
  visitor.type("313");
  CHECK_SEES(visitor, "Enter plays 21/20 and ends the turn");
  visitor.press(Key::enter);
  CHECK(visitor.saved_position() == "B:W24x12,20x2,16:B24x15");
}

TEST_CASE("The winning step needs no Enter, and an Enter from habit leaves the result in view") {
  MatchSetup setup = with_real_dice("head", "W:W2,1:B6x15");
  setup.length = GENERATE(std::optional<int>(), std::optional(2));
  Visitor visitor(setup);
  visitor.type("6336");
  CHECK_SEES(visitor, "A double win");
  visitor.type("\n\n");
  CHECK_SEES(visitor, "A double win");
  CHECK(visitor.world().saves().size() == 1);
  CHECK(visitor.saved_match().score(Seat::first) == Score{4});
}

TEST_CASE("One key finishes a race") {
  Visitor visitor(hotseat("head", "W:W6x3:B6x15"));
  CHECK_SEES(visitor, "z finish");
  visitor.type("z");
  visitor.let_pass(std::chrono::seconds(1));
  CHECK_SEES(visitor, "Black to play");
  visitor.type("u");
  CHECK_SEES(visitor, "The race no longer plays itself.");
}

TEST_CASE(
    "Resigning in mid-turn says that the turn does not count, and playing on keeps its steps") {
  Visitor visitor(with_real_dice("head", "W:W6x10,4x5:B1,2"));
  visitor.type("646");
  CHECK_SEES(visitor, "pips 74");
  visitor.type("m");
  visitor.click("Resign");
  CHECK_SEES(visitor, "2 points");
  CHECK_SEES(visitor, "only if you end it first.");
  visitor.press(Key::escape);
  CHECK_SEES(visitor, "pips 74");
}

TEST_CASE("The resign prompt says what it concedes") {
  Visitor visitor(hotseat("head"));
  visitor.type("m");
  visitor.click("Resign");
  CHECK_SEES(visitor, "2 points");
  visitor.click_last("Resign");
  CHECK_SEES(visitor, "Black wins");
  visitor.press(Key::tab);
  CHECK_FALSE(visitor.sees("Dice seed"));
  CHECK(visitor.saved_match().score(Seat::second) == Score{4});
}

TEST_CASE("A double loss on time says what it costs") {
  Visitor visitor(on_the_clock("1+0", "head"));
  visitor.let_pass(std::chrono::seconds(61));
  CHECK_SEES(visitor, "ran out of time with none borne off");
  CHECK_SEES(visitor, "2 points");
}

TEST_CASE("Undo keeps the roll, and the result counts it") {
  Visitor visitor(with_real_dice("head", "W:W4,3:B1x2"));
  visitor.type("21/4/1\n");
  visitor.type("u");
  CHECK_SEES(visitor, "Taken back: 4/");
  CHECK_SEES(visitor, "2/1 play die");
  visitor.type("/3/off\n6565");
  CHECK_SEES(visitor, "Black wins");
  visitor.press(Key::tab);
  CHECK_SEES(visitor, "1 by Player 1");
}

TEST_CASE("A refusal does not come back after a later one") {
  Visitor visitor(with_real_dice("head", "W:W24x15:B24x15"));
  visitor.type("215um");
  visitor.press(Key::escape);
  CHECK_FALSE(visitor.sees("Neither die"));
}

TEST_CASE("After a pass, its cause is told in the numbers that the board now has") {
  Visitor visitor(with_real_dice("head", "B:W11,10,9,8,7,6:B24x15"));
  visitor.type("65");
  CHECK_SEES(visitor, "from 23 to 18");
  visitor.type("\n");
  CHECK_SEES(visitor, "White to play");
  CHECK_SEES(visitor, "from 11 to 6");
}

TEST_CASE("The last play is also told in the numbers that the board now has") {
  Visitor visitor(with_real_dice("head"));
  visitor.type("3124/21 21/20\n4224/20 20/18\n65");
  CHECK_SEES(visitor, "Black played 4-2 24/18, shown as 12/6.");
  visitor.type("l");
  CHECK_SEES(visitor, "24/18, στο ταμπλό 12/6.");
}

TEST_CASE("A narrow window cuts the last play between its numbers, never inside one") {
  Visitor visitor(with_real_dice("head", "W:W24x13,20,19:B24x13,21,15"));
  visitor.resize({50, 24});
  visitor.type("2120/18 19/18\n6224/22 15/9\n65");
  CHECK_SEES(visitor, "shown as 12/10…");
}

TEST_CASE("A remark on the roll does not hide the play that Enter makes") {
  Visitor visitor(with_real_dice("head", "B:W6x4,5x2,4,3x4,2x2,1x2:B20,19x4,1x10"));
  visitor.type("21");
  CHECK_SEES(visitor, "18 to 13 locks");
  CHECK_SEES(visitor, "20/19");
}

TEST_CASE("A long message leaves the numbers of the points in view") {
  const std::string language_key = GENERATE("", "l");
  Visitor remark(with_real_dice("head", "B:W6x4,5x2,4,3x4,2x2,1x2:B20,19x4,1x10"));
  remark.type(language_key + "21");
  CHECK_SEES(remark, "20/19");
  CHECK_SEES(remark, "24  23  22  21  20  19");

  Visitor pass(with_real_dice("head", "B:W11,10,9,8,7,6:B24x15"));
  pass.type(language_key + "65\n");
  CHECK_SEES(pass, "6-5.");
  CHECK_SEES(pass, " 12  11  10  9   8   7");
}

TEST_CASE("A long message stays in the footer where the window has no panel") {
  Visitor visitor(with_real_dice("head", "B:W11,10,9,8,7,6:B24x15"));
  visitor.resize({60, 24});
  visitor.type("65\n");
  CHECK_SEES(visitor, "Black rolled 6-5. No play: pass.");
}

TEST_CASE("Redo names the turn that was chosen, and not the pass after it") {
  Visitor visitor(with_real_dice("head", "W:W13,11,10,9,8,7,6:B24x15"));
  visitor.type("64/13/3\n65\nur");
  CHECK_SEES(visitor, "Played again: 13/");
}

TEST_CASE("The first roll of a match is saved before it is shown") {
  Visitor visitor(hotseat("head"));
  CHECK(visitor.saved_match().roll_in_hand() == Match(hotseat("head")).roll_in_hand());
}

}  // namespace tavli::test
