#include "core/ascii.hpp"
#include "core/random.hpp"
#include "support/catch.hpp"
#include "tui/visitor.hpp"

namespace tavli::test {
namespace {

// Dama's squares by number: the diagonals c1-a3-c5 and c1-e3-c5.
constexpr Place c1{30}, a3{21}, e3{23}, c5{14}, b6{9};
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

TEST_CASE("A double is two clicks on the same spot, and its first die can be taken back") {
  Visitor visitor(with_real_dice("head"));
  visitor.resize(
      GENERATE(tui::Size{64, 20}, tui::Size{80, 24}, tui::Size{100, 30}, tui::Size{160, 50}));
  visitor.type("31");
  visitor.type("24/21 21/20\n");
  visitor.click_last("2 3 4 5 6");
  visitor.click("Bksp");
  CHECK_SEES(visitor, "Roll: _");
  visitor.click_last("4 5 6");
  visitor.click_again_after(std::chrono::milliseconds(100));
  CHECK(visitor.saved_match().roll_in_hand() == Roll{4, 4});
}

TEST_CASE("A narrow window offers all six faces, in Greek too") {
  Visitor visitor(with_real_dice("head"));
  visitor.resize(GENERATE(tui::Size{56, 20}, tui::Size{52, 24}, tui::Size{44, 24}));
  visitor.type("l");
  CHECK_SEES(visitor, "1 2 3 4 5 6  m");
  visitor.type("3");
  CHECK_SEES(visitor, "1 2 3 4 5 6  m");
}

TEST_CASE("The mouse gives a roll on the study board and in the editor") {
  Visitor visitor;
  choose_study(visitor, GENERATE("Fevga board", "Set up a Fevga position"));
  visitor.click_last("roll");
  visitor.click_last("5 6");
  visitor.click("Bksp");
  visitor.click_last("6  Enter");
  visitor.click_last("2 3 4");
  CHECK_SEES(visitor, "62_");
  visitor.click_last("Enter");
  CHECK_FALSE(visitor.sees("Type a roll"));
}

TEST_CASE("A double click on a word of the last row counts once") {
  Visitor visitor(hotseat("greek"));
  visitor.resize({120, 30});
  visitor.click_last("flip");
  visitor.click_again_after(std::chrono::milliseconds(150));
  CHECK(visitor.session().settings.flip == control::Flip::on);
  visitor.click_again_after(std::chrono::milliseconds(400));
  CHECK(visitor.session().settings.flip == control::Flip::off);
}

TEST_CASE("A drag moves the checker that it starts on, whichever was in hand") {
  Visitor visitor(with_real_dice("head", "W:W6,5,3x2,2:B6,4,2x2,1"));
  visitor.type("31");
  SECTION("after a refused drag") { visitor.drag(place(6), place(0)); }
  SECTION("after a click") { visitor.click(place(6)); }
  visitor.drag(place(3), place(0));
  visitor.drag(place(2), place(1));
  visitor.press(tui::Key::enter);
  CHECK(visitor.saved_position() == "B:W6,5,3,1:B6,4,2x2,1");
}

TEST_CASE("A drag that ends off the board moves nothing, though a shaky click there does") {
  Visitor visitor(with_real_dice("head", "W:W6,5,3x2,2:B6,4,2x2,1"));
  visitor.type("31");
  visitor.click(place(6));
  const tui::Point start = visitor.find(place(3));
  visitor.send(tui::Mouse{start, tui::Button::pressed});
  visitor.send(tui::Mouse{{70, 12}, tui::Button::held});
  SECTION("off the board") {
    visitor.send(tui::Mouse{{70, 12}, tui::Button::released});
    CHECK_SEES(visitor, "pips 19");
  }
  SECTION("back where it began") {
    visitor.send(tui::Mouse{start, tui::Button::released});
    CHECK_SEES(visitor, "pips 16");
  }
}

TEST_CASE("A click at the tip of the arrow plays it") {
  Visitor visitor(with_real_dice("head"));
  visitor.type("31");
  visitor.click(place(20));
  CHECK_SEES(visitor, "pips 356");
}

TEST_CASE("A click at the tip of a hint's arrow plays it") {
  Visitor visitor(with_real_dice("head", "W:W24,10:B24x15"));
  visitor.type("11");
  visitor.type("i");
  // Either checker's first step is one pip, and the hint has at least one of them.
  visitor.click(place(23));
  if (visitor.sees("no checker")) visitor.click(place(9));
  CHECK_SEES(visitor, "pips 33");
}

TEST_CASE("A click at the tip of a hint's arrow plays it in Dama too") {
  // Only a5-b6 wins at once: it takes the last move from the man on a7.
  Visitor visitor(hotseat("greek", "W:Wa5,c5,g1:Ba7"));
  const bool has_hint = GENERATE(true, false);
  if (has_hint) visitor.type("i");
  visitor.click(b6);
  CHECK_SEES(visitor, has_hint ? "White wins" : "You have no piece on b6");
}

TEST_CASE("Between the two rows of points only the dice take a click, and so does their gap") {
  Visitor visitor(with_real_dice("head"));
  visitor.context().display.cell_pixels = GENERATE(std::optional<tui::Size>(), tui::Size{9, 19});
  visitor.type("31");
  const int middle = (visitor.find(place(24)).y + visitor.find(place(1)).y) / 2 + 5;
  std::string row;
  for (int x = 0; x < 60; ++x) {
    const auto event = visitor.canvas().click_at(tui::spot_in({x, middle}));
    row += !event ? ' ' : std::holds_alternative<tui::DieTouched>(*event) ? 'd' : '?';
  }
  INFO(row);
  CHECK(row.find('?') == row.npos);
  CHECK(words_of(row).size() == 1);
}

TEST_CASE("Quick clicks on undo go on undoing, though the keys move under them") {
  Visitor visitor(hotseat("greek"));
  visitor.type("c3d4\nf6e5\nd4f6\ng7e5\n");
  visitor.click("undo");
  for (int more = 0; more < 2; ++more) visitor.click_again_after(std::chrono::milliseconds(400));
  CHECK(visitor.saved_match().game().turns().size() == 1);
}

TEST_CASE("Two clicks on take back undo two steps, though the first moves the words") {
  Visitor visitor(
      with_real_dice("head", "W:W24x6,22,20x2,18,16,15,8,7,4:B24x7,23,22,21x2,18,17,14,7"));
  visitor.type("61");
  visitor.drag(place(22), place(16));
  visitor.drag(place(15), place(14));
  visitor.click("ack");
  visitor.click_again_after(std::chrono::milliseconds(600));
  CHECK_SEES(visitor, "6/1 play die");
  CHECK(visitor.saved_match().game().turns().empty());
}

TEST_CASE("Two clicks on a row's arrow go the same way, though the first moves the arrow") {
  Visitor visitor;
  visitor.click_last("Fevga");
  visitor.click("◄ head");
  visitor.click("◄ traditional");
  visitor.click_again_after(std::chrono::milliseconds(600));
  CHECK_SEES(visitor, "◄ head-loose ►");
}

TEST_CASE("A double click picks a piece up, and plays no route that ends where it began") {
  Visitor visitor(hotseat("greek", "W:Wc1,h2:Bb2,b4,d2,d4,h4,g3,h8"));
  visitor.click(c1);
  visitor.click_again_after(std::chrono::milliseconds(200));
  CHECK_SEES(visitor, "White to play");
  CHECK_SEES(visitor, "Esc back");
  visitor.click_again_after(std::chrono::milliseconds(200));
  CHECK_SEES(visitor, "Black to play");
}

TEST_CASE("A double click on the spent dice plays none of the next player's") {
  MatchSetup setup = hotseat("head");
  setup.seed = Seed{5};  // White rolls 6-4.
  Visitor visitor(setup);
  visitor.type("64");
  visitor.send(tui::DieTouched{6});
  visitor.let_pass(std::chrono::milliseconds(450));
  const int high = visitor.saved_match().roll_in_hand().value().high();
  visitor.send(tui::DieTouched{high});
  CHECK_SEES(visitor, "pips 360");
  visitor.let_pass(std::chrono::seconds(1));
  visitor.send(tui::DieTouched{high});
  CHECK_FALSE(visitor.sees("pips 360"));
}

TEST_CASE("A capture can be clicked landing by landing, though its first landing ends a route") {
  const Variant& greek = variant_named("greek", 10);
  Visitor visitor({.variant = &greek,
                   .position = *greek.read_position("W:W38,K50:B33,23,22,32,13,12,24,1,2,3")});
  for (const int square : {50, 28, 37, 19, 30, 8, 17, 28}) visitor.click(place(square));
  CHECK(visitor.saved_position() == "B:WK28,38:B1,2,3");
}

TEST_CASE("A checker that is dropped just past a point's tip lands on it") {
  Visitor visitor(with_real_dice("head"));
  visitor.type("31");
  tui::Point past = visitor.find(place(21));
  while (visitor.canvas().click_at(tui::spot_in(past)).value_or(tui::Tick{}).index() ==
         tui::Event(tui::Touched{}).index())
    ++past.y;
  visitor.send(tui::Mouse{visitor.find(place(24)), tui::Button::pressed});
  visitor.send(tui::Mouse{past, tui::Button::released});
  CHECK_SEES(visitor, "pips 357");
}

TEST_CASE("A drag from the empty tip of an arrow moves nothing") {
  Visitor visitor(with_real_dice("head"));
  visitor.type("31");
  visitor.drag(place(20), place(15));
  CHECK_SEES(visitor, "You have no checker on point 20.");
  CHECK_FALSE(visitor.sees("pips 356"));
}

TEST_CASE("A click on the tray before all are home says so") {
  Visitor visitor(with_real_dice("head"));
  visitor.type("65");
  visitor.click(place(0));
  CHECK_SEES(visitor, "No bearing off");
}

TEST_CASE("The tray takes clicks from the last point to the edge of the board") {
  Visitor visitor(with_real_dice("head"));
  visitor.type("65");
  const tui::Point tray = visitor.find(place(0));
  const auto is_dead = [&](int x) { return !visitor.canvas().click_at(tui::spot_in({x, tray.y})); };
  for (int x = visitor.find(place(1)).x; x <= tray.x; ++x) CHECK_FALSE(is_dead(x));
}

TEST_CASE("A click on the tray, or on a die that this checker cannot play, says what to click") {
  Visitor visitor(with_real_dice("head", "W:W6x8,5,3x2:B6x8"));
  visitor.type("55");
  visitor.click(place(0));
  CHECK_SEES(visitor, "click a checker and then the tray");
  visitor.click(place(6));
  visitor.send(tui::DieTouched{5});
  visitor.send(tui::DieTouched{5});
  CHECK_SEES(visitor, "Click another");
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

TEST_CASE("In play the wheel scrolls the list of moves, and the game goes on") {
  Visitor visitor(hotseat("english", "W:WK29,21:BK4,12"));
  visitor.resize(GENERATE(tui::Size{80, 24}, tui::Size{120, 24}));
  // Two kings walk in their own halves, so that no position stands three times.
  visitor.type("29-25\n4-8\n25-30\n8-3\n30-26\n3-7\n26-31\n7-2\n31-27\n2-6\n27-32\n6-1\n");
  visitor.type("32-28\n1-5\n28-24\n5-9\n24-27\n9-6\n27-23\n6-10\n23-26\n10-7\n26-22\n7-11\n");
  const std::string in_play = visitor.screen();
  REQUIRE(visitor.sees("Black played 7-11"));
  REQUIRE_FALSE(visitor.sees("29-25"));
  visitor.turn(tui::Wheel::up, 30);
  CHECK_SEES(visitor, "29-25");
  CHECK_SEES(visitor, "White to play");
  SECTION("with no notch lost at the top") {
    visitor.turn(tui::Wheel::down);
    CHECK_FALSE(visitor.sees("29-25"));
    visitor.turn(tui::Wheel::down, 30);
    CHECK(visitor.screen() == in_play);
  }
  SECTION("and the list says how to come back") {
    visitor.click("later moves: End");
    CHECK(visitor.screen() == in_play);
  }
  SECTION("and a move brings the list back") {
    visitor.type("22-18\n");
    CHECK_FALSE(visitor.sees("29-25"));
    CHECK(visitor.saved_match().game().turns().size() == 25);
  }
}

TEST_CASE("On the study board the wheel steps through the game") {
  Visitor visitor(hotseat("greek"));
  visitor.type("c3d4\nb6a5\ng3h4\n,");
  visitor.turn(tui::Wheel::up);
  CHECK_SEES(visitor, "White played c3-d4");
  visitor.turn(tui::Wheel::down, 30);
  CHECK_SEES(visitor, "White played g3-h4");
}

TEST_CASE("In a menu the wheel stops at the ends") {
  Visitor visitor(hotseat("greek"));
  visitor.type("m");
  visitor.turn(tui::Wheel::up);
  CHECK_SEES(visitor, "► Back to the game");
  visitor.turn(tui::Wheel::down, 30);
  CHECK_SEES(visitor, "► Quit");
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
