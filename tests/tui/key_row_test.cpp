#include "tui/parts/footer.hpp"
#include "tui/visitor.hpp"

// Which keys the last row names when it has no room for them all.
namespace tavli::test {

using tui::Key;

TEST_CASE("After an undo the last row offers redo, in 80 columns too") {
  const std::string_view redo = GENERATE("r redo", "r επανάληψη");
  Visitor visitor(with_real_dice("head"));
  visitor.type("3124/21 21/20\n4224/20 20/18\nu");
  if (redo != "r redo") visitor.type("l");
  CHECK_SEES(visitor, redo == "r redo" ? "m menu" : "m μενού");
  visitor.click(redo);
  CHECK(visitor.saved_position() == "W:W24x14,20:B24x14,18");
}

TEST_CASE("A row with no room for redo keeps help and quit") {
  Visitor visitor(hotseat("greek"));
  visitor.resize({50, 24});
  visitor.type("c3d4\nf6g5\nu");
  CHECK_SEES(visitor, "m menu  ? help  q quit");
}

TEST_CASE("A row drops keys before its last three, but never half of a pair") {
  const auto row = [](std::string_view keys, int width) {
    tui::Footer footer;
    for (const char key : keys) {
      footer.shortcuts.push_back({std::string(1, key),
                                  {},
                                  Key::enter,
                                  key == '(' ? tui::Gap::none : tui::Gap::usual,
                                  key == '!' ? tui::Need::useful : tui::Need::usual});
    }
    tui::Canvas canvas({width, 2});
    footer.draw(canvas, {}, Language::english);
    std::string shown = canvas.text();
    std::erase_if(shown, [](char letter) { return letter == ' ' || letter == '\n'; });
    return shown;
  };
  // A key takes three columns, and the first of a pair takes one.
  CHECK(row("abcxyz", 18) == "abcxyz");
  CHECK(row("abcxyz", 17) == "abxyz");
  CHECK(row("abcxyz", 9) == "axy");
  CHECK(row("ab!xyz", 17) == "ab!xy");
  CHECK(row("ab!xyz", 14) == "axyz");
  CHECK(row("a()xyz", 15) == "axyz");
  CHECK(row("a()yz", 13) == "a()yz");
  CHECK(row("a()yz", 12) == "ayz");
  CHECK(row("()xyz", 12) == "xyz");
  CHECK(row("", 9).empty());
}

TEST_CASE("The hint stays in the row against the computer, and quit between two people") {
  const std::string_view rules = GENERATE("greek", "head");
  const auto play_a_turn = [rules](Visitor& visitor) {
    visitor.type(rules == "greek" ? "lc3d4\n" : "3124/21 21/20\n4221");
  };
  MatchSetup setup = rules == "greek" ? hotseat(rules) : with_real_dice(rules);
  Visitor people(setup);
  play_a_turn(people);
  CHECK_SEES(people, rules == "greek" ? "q έξοδος" : "q quit");
  setup.players[Seat::second].computer = Level::strong;
  Visitor alone(setup);
  play_a_turn(alone);
  alone.let_pass(std::chrono::seconds(5));
  CHECK_SEES(alone, rules == "greek" ? "u αναίρεση  i υπόδειξη  m μενού  ? βοήθεια"
                                     : "u undo  i hint  m menu  ? help");
}

TEST_CASE("The Greek row names the race and the review") {
  Visitor racing(with_real_dice("head", "W:W6x5,5x5,4x3,9,8:B6x5,5x5,4x3,9,8"));
  racing.type("l21");
  CHECK_SEES(racing, "z ως το τέλος");
  Visitor won(hotseat("greek", "W:Wc3:Bd4"));
  won.type("l\n");
  CHECK_SEES(won, "s ανάλυση  w άλλο παιχνίδι");
}

TEST_CASE("A study's first deletion says how to bring the moves back") {
  Visitor visitor(hotseat("greek"));
  visitor.type("lc3d4\nf6g5\n,");
  visitor.press(Key::erase);
  CHECK_SEES(visitor, "Διαγράφηκε.");
  CHECK_SEES(visitor, "u αναίρεση");
}

}  // namespace tavli::test
