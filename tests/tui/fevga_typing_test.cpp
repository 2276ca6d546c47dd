#include "support/catch.hpp"
#include "tui/visitor.hpp"

namespace tavli::test {

using tui::Key;

TEST_CASE("A whole turn can be typed after a slash") {
  Visitor visitor(with_real_dice("head"));
  visitor.type("31/24/21 24/23\n");
  CHECK_SEES(visitor, "Only one checker may leave the head");
  visitor.type("/24/20\n");
  CHECK(visitor.saved_position() == "B:W24x14,20:B24x15");
}

TEST_CASE("With fixed numbers, the far side reads and types those that the board shows") {
  // Black's own 24, 18 and 12 are White's 12, 6 and 24.
  Visitor visitor(with_real_dice("head", "B:W24x15:B18x15"));
  visitor.session().settings.numbers = control::Numbers::fixed;
  visitor.type("616");
  CHECK_SEES(visitor, "Point 24 is held by White");
  visitor.type("i");
  CHECK_SEES(visitor, "6/5");
  CHECK_FALSE(visitor.sees("18/17"));
  visitor.type("v");
  CHECK_SEES(visitor, "18/17");
  visitor.type("v");
  visitor.send(tui::Pasted{"6/5 5/23"});
  visitor.press(Key::enter);
  CHECK(visitor.saved_position() == "W:W24x15:B18x14,11");
}

TEST_CASE("A turn that is typed without the slash first is not taken for dice") {
  Visitor visitor(with_real_dice("head"));
  visitor.type("42");
  visitor.type(GENERATE("24/18\n", "24-18\n"));
  CHECK(visitor.saved_position() == "B:W24x14,18:B24x15");
}

TEST_CASE("The rest of a turn can be typed") {
  Visitor visitor(with_real_dice("head"));
  visitor.type(GENERATE("424/20/18\n", "42420/18\n"));
  CHECK(visitor.saved_position() == "B:W24x14,18:B24x15");
}

TEST_CASE("In bearing off, a digit before a slash may be a die or a point") {
  Visitor visitor(with_real_dice("head", "W:W6x2,5x2:B6"));
  visitor.type("65");
  visitor.type(GENERATE("6/5/off\n", "6/off 5/off\n", "65/off\n"));
  CHECK(visitor.saved_position() == "B:W6,5:B6");
}

TEST_CASE("A move typed from a point that is also a die is shown and judged as typed") {
  Visitor visitor(with_real_dice("head", "W:W24x12,13,11,6:B24x15"));
  visitor.type("656/1");
  CHECK_SEES(visitor, "Move: 6/1");
  CHECK_SEES(visitor, "pips 318");
  visitor.type("\n");
  CHECK_SEES(visitor, "both dice");
  visitor.type("6/1 11/5\n");
  CHECK(visitor.saved_position() == "B:W24x12,13,5,1:B24x15");
}

TEST_CASE("A wrong move that is typed straight off moves nothing, and is refused for its cause") {
  const auto [move, cause] = GENERATE(table<std::string, std::string>({
      {"14/8", "no checker on point 14"},
      {"9/3", "no checker on point 9"},
      {"6/2 24/18", "Point 2 is held by Black"},
  }));
  Visitor visitor(with_real_dice("head", "W:W24x14,6:B14x15"));
  visitor.type("64" + move);
  CHECK_SEES(visitor, "Move: " + move);
  visitor.type("\n");
  CHECK_SEES(visitor, cause);
  CHECK_SEES(visitor, "pips 342");
}

TEST_CASE("The Enter of a typed winning move leaves the result in view") {
  Visitor visitor(with_real_dice("head", "W:W3:B6x5"));
  visitor.type("633");
  visitor.let_pass(std::chrono::seconds(2));
  visitor.type("/off\n");
  CHECK_SEES(visitor, "White wins");
  visitor.type("\n");
  CHECK_SEES(visitor, "Game 2");
}

TEST_CASE("A sum that is more than a checker needs bears it off") {
  Visitor visitor(with_real_dice("head", "W:W6x2,5:B6x5"));
  visitor.type("6511");
  CHECK_SEES(visitor, "pips 11");
}

TEST_CASE("A sum of two digits plays its dice") {
  const auto [keys, position] = GENERATE(table<std::string, std::string>({
      {"6511\n", "B:W13,5:B5"},
      {"6410\n", "B:W14,5:B5"},
      {"3312\n", "B:W12,5:B5"},
      {"5520\n", "B:W5,4:B5"},
      {"44124\n", "B:W8,5:B5"},
  }));
  Visitor visitor(with_real_dice("head", "W:W24,5:B5"));
  visitor.type(keys);
  CHECK(visitor.saved_position() == position);
}

}  // namespace tavli::test
