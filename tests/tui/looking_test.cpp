#include "support/catch.hpp"
#include "tui/visitor.hpp"

// A look at a menu, or at a row's other choices, loses nothing.
namespace tavli::test {
namespace {

using tui::Key;

void press_all(Visitor& visitor, std::initializer_list<Key> keys) {
  for (const Key key : keys) visitor.press(key);
}

void open_clock_row(Visitor& visitor) {
  visitor.type("\n");
  visitor.click("More");
  visitor.press(Key::down);
}

}  // namespace

TEST_CASE("A look at the other rule sets leaves the board as it was") {
  const int size = GENERATE(8, 10);
  const auto [away, back] =
      GENERATE(std::pair(Key::left, Key::right), std::pair(Key::right, Key::left));
  Visitor visitor;
  visitor.type("\n");
  visitor.press(Key::down, 2);
  if (size == 10) visitor.press(Key::right);
  visitor.press(Key::up);
  visitor.press(away, 3);
  visitor.press(back, 3);
  CHECK_SEES(visitor, "◄ greek ►");
  CHECK_SEES(visitor, size == 8 ? "◄ 8x8 ►" : "◄ 10x10 ►");
}

TEST_CASE("An unusual length of match keeps its place among the usual ones") {
  Visitor visitor;
  MatchSetup setup = hotseat("greek");
  setup.length = 10;
  visitor.session().remember_setup(setup);
  visitor.type("\n");
  visitor.press(Key::end);
  visitor.press(Key::up);
  visitor.press(Key::right);
  CHECK_SEES(visitor, "11 points");
  visitor.press(Key::left);
  CHECK_SEES(visitor, "10 points");
  visitor.press(Key::left);
  CHECK_SEES(visitor, "9 points");
}

TEST_CASE("House rules stay among the choices of the Rules row") {
  Visitor visitor;
  visitor.session().remember_setup(hotseat("greek,king=anywhere"));
  visitor.type("\n");
  visitor.press(Key::down);
  const auto [away, back] =
      GENERATE(std::pair(Key::left, Key::right), std::pair(Key::right, Key::left));
  visitor.press(away);
  CHECK_FALSE(visitor.sees("+ house rules"));
  visitor.press(back);
  visitor.click("Start");
  visitor.type("c3d4\n");
  CHECK(visitor.saved_match().setup().variant == &variant_named("greek,king=anywhere"));
}

TEST_CASE("A house rule that another one sets aside comes back as it was") {
  Visitor visitor;
  visitor.session().remember_setup(hotseat("head,start=roll-off,first-roll=keep"));
  visitor.press(Key::down);
  visitor.type("\n");
  visitor.click("More");
  visitor.click("House rules");
  press_all(visitor, {Key::down, Key::down, Key::left});
  CHECK_FALSE(visitor.sees("First roll"));
  press_all(visitor, {Key::up, Key::right, Key::left, Key::down, Key::right});
  CHECK_SEES(visitor, "◄ the same dice ►");
}

TEST_CASE("A question mark asks for help on a row that takes typing") {
  Visitor visitor;
  open_clock_row(visitor);
  visitor.type("?");
  CHECK_SEES(visitor, "Keys");
  CHECK_FALSE(visitor.sees("?_"));
}

TEST_CASE("A typed clock or score stays among the choices of its row") {
  const auto [away, back] =
      GENERATE(std::pair(Key::left, Key::right), std::pair(Key::right, Key::left));
  Visitor visitor;
  open_clock_row(visitor);
  visitor.type("7+2\n");
  press_all(visitor, {away, back, Key::down, Key::down});
  visitor.type("2-1\n");
  press_all(visitor, {away, back, Key::escape});
  CHECK_SEES(visitor, "Clock: 7+2 · Starting score: 2-1");
}

TEST_CASE("The arrows pass over a typed score that a shorter match refuses") {
  Visitor visitor;
  open_clock_row(visitor);
  visitor.press(Key::down, 2);
  visitor.type("6-5\n");
  press_all(visitor, {Key::right, Key::escape, Key::up, Key::right, Key::right});
  CHECK_SEES(visitor, "2 points");
  visitor.click("More");
  press_all(visitor, {Key::down, Key::down, Key::down, Key::left});
  CHECK_SEES(visitor, "◄ 0-1 ►");
}

TEST_CASE("The second player's clock follows the first only until it is set apart") {
  Visitor visitor;
  open_clock_row(visitor);
  press_all(visitor, {Key::right, Key::right, Key::down, Key::right, Key::up});
  // From 5+3, past the other's 10+5, and back.
  press_all(visitor, {Key::right, Key::right, Key::left, Key::left, Key::escape});
  CHECK_SEES(visitor, "Clock: White 5+3, Black 10+5");
  visitor.click("More");
  press_all(visitor, {Key::down, Key::down, Key::left, Key::up, Key::left, Key::escape});
  CHECK_SEES(visitor, "Clock: 3+2");
  CHECK_FALSE(visitor.sees("Black: "));
}

TEST_CASE("A half-played turn outlasts a look at the players") {
  Visitor visitor(with_real_dice("head"));
  visitor.type("656");
  CHECK_SEES(visitor, "pips 354");
  visitor.type("m");
  visitor.click("Players");
  press_all(visitor, {Key::down, Key::right, Key::left, Key::escape});
  CHECK_SEES(visitor, "pips 354");
  visitor.type("5\n");
  CHECK(visitor.saved_position() == "B:W24x14,13:B24x15");
}

TEST_CASE("A look at a guest's name leaves the names that set-up remembers") {
  Visitor visitor;
  MatchSetup setup = hotseat("greek");
  setup.players[Seat::first].name = "Carl";
  visitor.session().remember_setup(setup);
  setup.players[Seat::first].name = "Anna";
  control::PlayController play(visitor.session(), visitor.session().new_match(setup), {});
  play.set_player(Seat::first, {"Carl"});
  play.set_player(Seat::first, {"Anna"});
  CHECK(visitor.world().saved_settings().players[Seat::first].name == "Carl");
}

TEST_CASE("Set-up never comes to remember one name for both players") {
  Visitor visitor;
  MatchSetup setup = hotseat("greek");
  setup.players = {{Player{"Anna"}, Player{"Bob"}}};
  visitor.session().remember_setup(setup);
  setup.players[Seat::second].name = "Dan";
  control::PlayController play(visitor.session(), visitor.session().new_match(setup), {});
  play.set_player(Seat::first, {"Bob"});
  CHECK(visitor.world().saved_settings().players[Seat::first].name == "Anna");
}

TEST_CASE("A new game is offered with the length and the dice of the one in play") {
  MatchSetup long_match = with_real_dice("head");
  long_match.length = 7;
  const bool plays_long_match = GENERATE(true, false);
  Visitor visitor(plays_long_match ? long_match : hotseat("head"));
  visitor.session().remember_setup(plays_long_match ? hotseat("head") : long_match);
  visitor.type("m");
  visitor.click("New game");
  CHECK_SEES(visitor, plays_long_match ? "7 points" : "No limit");
  CHECK_SEES(visitor, plays_long_match ? "Real" : "On screen");
}

TEST_CASE("A new game of Dama leaves the real dice that are remembered for Fevga") {
  Visitor visitor(hotseat("greek"));
  visitor.session().remember_setup(with_real_dice("head"));
  visitor.type("m");
  visitor.click("New game");
  visitor.click("Start");
  CHECK(visitor.world().saved_settings().dice == DiceSource::manual);
}

TEST_CASE("A half-typed roll is dropped when the race is handed over") {
  Visitor visitor(with_real_dice("head", "W:W8,7,5:B8,6,5"));
  visitor.type("3z");
  CHECK_SEES(visitor, "Roll: _");
}

TEST_CASE("A half-played move on the study board outlasts the menu, whose keys still work") {
  Visitor visitor(with_real_dice("head"));
  visitor.type("6524/18 18/13\n,6");
  CHECK_SEES(visitor, "pips 354");
  visitor.type("m");
  visitor.press(Key::escape);
  CHECK_SEES(visitor, "pips 354");
  visitor.type("m");
  visitor.press(Key::end);
  CHECK_SEES(visitor, "pips 349");
}

TEST_CASE("A half-played move on the study board outlasts a dialog and a refusal") {
  const std::string key = GENERATE("p", "j", "#", "\"", "o", "=", "+", "y");
  CAPTURE(key);
  Visitor visitor(with_real_dice("head"));
  visitor.type("6524/18 18/13\n,6" + key);
  if (key != "+" && key != "y") visitor.press(Key::escape);
  CHECK_SEES(visitor, "pips 354");
  visitor.type("5\n");
  CHECK_SEES(visitor, "pips 349");
}

TEST_CASE("A half-played move on the study board ends with another roll") {
  Visitor visitor(with_real_dice("head"));
  visitor.type("6524/18 18/13\n,6j21\n");
  CHECK_FALSE(visitor.sees("pips 354"));
  visitor.type("21\n");
  CHECK_SEES(visitor, "pips 357");
}

}  // namespace tavli::test
