#include "core/random.hpp"
#include "support/catch.hpp"
#include "tui/visitor.hpp"

namespace tavli::test {
namespace {

// Dama's squares by number: the diagonals c1-a3-c5 and c1-e3-c5.
constexpr Place c1{30}, a3{21}, e3{23}, c5{14};
constexpr std::string_view two_routes = "W:Wc1:Bb2,b4,d2,d4,h8";

}  // namespace

TEST_CASE("A click on a landing square chooses the route") {
  Visitor visitor(hotseat("greek-forward", two_routes));
  visitor.click(c1);
  visitor.click(a3);
  SECTION("and the last square finishes it") {
    visitor.click(c5);
    CHECK(visitor.saved_position() == "B:Wc5:Bh8,d4,d2");
  }
  SECTION("and Backspace takes it back") {
    visitor.press(tui::Key::backspace);
    visitor.click(e3);
    visitor.click(c5);
    CHECK(visitor.saved_position() == "B:Wc5:Bh8,b4,b2");
  }
}

TEST_CASE("A square that two routes end on must be clicked twice") {
  Visitor visitor(hotseat("greek-forward", two_routes));
  visitor.drag(c1, c5);
  CHECK_SEES(visitor, "Several routes end there");
  visitor.click(c5);
  CHECK_SEES(visitor, "Black to play");
}

TEST_CASE("A click on a piece that may not move says why") {
  Visitor visitor(with_real_dice("head"));
  visitor.type("313");
  visitor.click(place(24));
  CHECK_SEES(visitor, "Only one checker may leave the head");
}

TEST_CASE("While a forced piece is in hand unasked, every other click says that it must capture") {
  constexpr Place c3{22}, d4{18}, f6{11}, e5{15}, b4{17}, h6{12};
  Visitor visitor(hotseat("greek"));
  for (const Place square : {c3, d4, f6, e5}) visitor.click(square);
  for (const Place square : {a3, b4, c1, h6}) {
    visitor.click(square);
    CHECK_SEES(visitor, "You must capture: d4 takes e5");
  }
  visitor.drag(a3, b4);
  CHECK_SEES(visitor, "You must capture: d4 takes e5");
}

TEST_CASE("The wheel over the list of moves steps through the game, and changes nothing") {
  Visitor visitor(hotseat("greek"));
  visitor.type("c3d4\nb6a5\ng3h4\n");
  const std::string position = visitor.saved_position();
  const std::string in_play = visitor.screen();
  visitor.turn_wheel("c3-d4", tui::Key::down);
  CHECK(visitor.screen() == in_play);
  SECTION("from the game itself") {
    visitor.turn_wheel("c3-d4", tui::Key::up);
    CHECK_SEES(visitor, "Black played b6-a5");
    visitor.turn_wheel("c3-d4", tui::Key::up);
    CHECK_SEES(visitor, "White played c3-d4");
    visitor.turn_wheel("c3-d4", tui::Key::down);
    CHECK_SEES(visitor, "Black played b6-a5");
    visitor.press(tui::Key::escape);
    CHECK(visitor.screen() == in_play);
  }
  SECTION("but not from elsewhere on the screen") {
    visitor.turn_wheel("Game 1", tui::Key::up);
    CHECK_SEES(visitor, "White played g3-h4");
  }
  SECTION("and under a menu it is the menu's") {
    const auto at = tui::Point{78, 14};
    REQUIRE(tui::is(visitor.canvas().meaning_of({at, tui::Key::up}), control::Action::history));
    visitor.type("m");
    CHECK(tui::is(visitor.canvas().meaning_of({at, tui::Key::up}), tui::Key::up));
  }
  CHECK(visitor.saved_position() == position);
}

TEST_CASE("A whole match is set up and played by mouse alone") {
  const std::string game = GENERATE("Dama", "Fevga");
  Visitor visitor;
  visitor.click_last(" " + game + "\n");
  visitor.click("No limit");
  CHECK_SEES(visitor, "1 point");
  visitor.click("Start");

  Match mirror(
      {.variant = &variant_named(game == "Dama" ? "greek" : "head"), .length = 1, .seed = Seed{1}});
  Random random(7);
  while (mirror.phase() == Phase::turn) {
    const auto turns = mirror.game().state()->turns(mirror.roll_in_hand());
    const Turn& turn = turns[random.below(turns.size())];
    for (const Step step : turn.steps) {
      if (turn.roll) {
        visitor.drag(step.from, step.to);
        continue;
      }
      if (step == turn.steps.front()) visitor.click(step.from);
      visitor.click(step.to);
    }
    mirror.play(turn);
    if (turn.steps.empty()) visitor.let_pass(std::chrono::seconds(2));
    if (turn.roll && !turn.steps.empty() && mirror.phase() == Phase::turn)
      visitor.click_last("Enter");
  }
  CHECK(visitor.saved_position() == mirror.game().state()->position_text());
  CHECK_SEES(visitor, "wins the match");
  visitor.click("q quit");
  CHECK(visitor.context().screens.has_quit());
}

}  // namespace tavli::test
