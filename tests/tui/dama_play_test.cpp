#include <array>
#include <set>

#include "support/catch.hpp"
#include "tui/visitor.hpp"

namespace tavli::test {

using tui::Key;

TEST_CASE("The first Dama screen says whose turn it is and how to move") {
  Visitor visitor(hotseat("greek"));
  for (const char* words :
       {"Dama 8x8", "White to play", "Player 1", "12 men", "arrows", "? help"}) {
    CHECK_SEES(visitor, words);
  }
}

TEST_CASE("Arrows and Enter pick a piece up and put it down") {
  Visitor visitor(hotseat("greek", "W:Wc3,g3:Bb8"));
  visitor.press(Key::enter);
  visitor.press(Key::right);
  CHECK_SEES(visitor, "Enter plays c3-d4");
  visitor.press(Key::right);
  visitor.press(Key::enter);
  CHECK(visitor.saved_position() == "B:Wd4,g3:Bb8");
  CHECK_SEES(visitor, "Black to play");
}

TEST_CASE("Esc puts the piece down again") {
  Visitor visitor(hotseat("greek", "W:Wc3,g3:Bb8"));
  visitor.press(Key::enter);
  visitor.press(Key::escape);
  visitor.press(Key::right);
  visitor.type("\n\n");
  CHECK(visitor.saved_position() == "B:Wf4,c3:Bb8");
}

TEST_CASE("A forced capture is explained, and one Enter plays all of it") {
  Visitor visitor(hotseat("greek", "W:Wc3,h2:Bd4,f6,b8,d8"));
  CHECK_SEES(visitor, "You must capture: c3 takes d4");
  visitor.press(Key::enter);
  CHECK(visitor.saved_position() == "B:Wg7,h2:Bb8,d8");
  CHECK_SEES(visitor, "c3xe5xg7");
}

TEST_CASE("With a choice of captures, the message names the one in hand") {
  Visitor visitor(hotseat("greek", "W:Wc3,g3:Bd4,f4,h8"));
  visitor.press(Key::right);
  visitor.press(Key::enter);
  CHECK_SEES(visitor, "You must capture. Enter plays g3xe5");
  CHECK_SEES(visitor, "3 men · took 0");
}

TEST_CASE("Tab chooses between two routes to one square") {
  const MatchSetup setup = hotseat("greek-forward", "W:Wc1:Bb2,b4,d2,d4,h8");
  Visitor first(setup);
  CHECK_SEES(first, "Route 1 of 2");
  first.press(Key::enter);
  Visitor second(setup);
  second.press(Key::tab);
  CHECK_SEES(second, "Route 2 of 2");
  second.press(Key::enter);
  CHECK(std::set{first.saved_position(), second.saved_position()} ==
        std::set<std::string>{"B:Wc5:Bh8,d4,d2", "B:Wc5:Bh8,b4,b2"});
}

TEST_CASE("A typed move is played, and a refused one names its rule") {
  Visitor visitor(hotseat("greek"));
  visitor.type("c3d4\nf6-e5\n");
  visitor.type("a3b4\n");
  CHECK_SEES(visitor, "You must capture: d4 takes e5");
  visitor.type("d4xf6\n");
  CHECK(visitor.saved_match().game().turns().size() == 3);
}

TEST_CASE("While a move is being typed, no letter is a command") {
  Visitor visitor(hotseat("greek"));
  visitor.type("c3qum");
  CHECK_FALSE(visitor.context().screens.has_quit());
  CHECK_SEES(visitor, "Move: c3qum");
  visitor.press(Key::backspace, 3);
  CHECK_SEES(visitor, "Move: c3_");
  visitor.press(Key::escape);
  visitor.type("q");
  CHECK(visitor.context().screens.has_quit());
}

TEST_CASE("What a command did stays in view while a move is typed after it") {
  Visitor visitor(hotseat("greek"));
  visitor.type("c3d4\nθ2η");
  CHECK_SEES(visitor, "Taken back: c3-d4");
  visitor.type("3\n");
  CHECK_FALSE(visitor.sees("Taken back"));
}

TEST_CASE("Keys work under a Greek layout") {
  Visitor visitor(hotseat("greek"));
  visitor.type("ψ3δ4\n");
  CHECK_SEES(visitor, "c3-d4");
  visitor.type("θ");
  CHECK_SEES(visitor, "White to play");
  visitor.type("Ρ");
  CHECK_SEES(visitor, "Black to play");
  visitor.type(";");
  CHECK(visitor.context().screens.has_quit());
}

TEST_CASE("Pasted text goes to the move prompt and submits nothing") {
  Visitor visitor(hotseat("greek"));
  visitor.send(tui::Pasted{"mq c3-d4"});
  CHECK_SEES(visitor, "Move: mq c3-d4");
  CHECK_SEES(visitor, "White to play");
  CHECK_FALSE(visitor.context().screens.has_quit());
}

TEST_CASE("A finished game shows its result, and the next swaps the colours") {
  MatchSetup setup = hotseat("greek", "W:Wc3:Bd4");
  setup.players = {{{{"Eleni"}, {"Nikos"}}}};
  Visitor visitor(setup);
  visitor.press(Key::enter);
  for (const char* words : {"Eleni wins", "Black has no pieces left.", "Eleni    Nikos"}) {
    CHECK_SEES(visitor, words);
  }
  visitor.let_pass(std::chrono::seconds(1));
  visitor.press(Key::enter);
  CHECK_SEES(visitor, "Nikos to play");
  CHECK_SEES(visitor, "Nikos has White and Eleni has Black");
  CHECK_SEES(visitor, "Game 2");
}

TEST_CASE("A draw needs the other player's yes") {
  Visitor visitor(hotseat("greek"));
  visitor.type("m");
  visitor.click("Offer a draw");
  CHECK_SEES(visitor, "White offers a draw.");
  visitor.press(Key::enter);
  CHECK_SEES(visitor, "White to play");

  visitor.type("m");
  visitor.click("Offer a draw");
  visitor.click("Accept the draw");
  CHECK_SEES(visitor, "The players agreed to a draw.");
  CHECK(visitor.saved_match().score(Seat::first) == Score{1});
}

TEST_CASE("A draw and a resignation are asked about by name") {
  MatchSetup setup = hotseat("greek");
  setup.players = {{Player{"Eleni"}, Player{"Nikos"}}};
  Visitor visitor(setup);
  visitor.type("m");
  visitor.click("Offer a draw");
  CHECK_SEES(visitor, "Eleni offers a draw.");
  CHECK_FALSE(visitor.sees("White offers"));
  visitor.press(Key::enter);
  visitor.type("m");
  visitor.click("Resign");
  CHECK_SEES(visitor, "Eleni: resign this game?");
}

TEST_CASE("The clock runs at the board, and stops in a menu and while the program is suspended") {
  using namespace std::chrono_literals;
  Visitor visitor(on_the_clock("1+0", "greek"));
  visitor.let_pass(10s);
  CHECK_SEES(visitor, "0:50");
  visitor.type("m");
  visitor.let_pass(1h);
  visitor.press(Key::escape);
  visitor.send(tui::Suspended{});
  visitor.world().now += 1h;
  visitor.send(tui::Continued{});
  visitor.let_pass(20s);
  CHECK_SEES(visitor, "0:30");
  visitor.let_pass(30s);
  CHECK_SEES(visitor, "White ran out of time.");
}

TEST_CASE("A delay is counted down beside the mover's clock, a second at a time") {
  using namespace std::chrono_literals;
  Visitor visitor(on_the_clock("1d3", "greek"));
  visitor.let_pass(3400ms);
  visitor.type("c3d4\nb6a5\n");
  for (const char* face : {"1:00 (3)", "1:00 (2)", "1:00 (1)"}) {
    CHECK_SEES(visitor, face);
    CHECK(visitor.screen().find("1:00 (") == visitor.screen().rfind("1:00 ("));
    CHECK(visitor.wake_at() == visitor.world().now + 1s);
    visitor.let_pass(1s);
  }
  CHECK_FALSE(visitor.sees("1:00 ("));
  visitor.let_pass(600ms);
  CHECK_SEES(visitor, "0:59");
}

TEST_CASE("A move that comes just after the flag has fallen leaves the result in view") {
  using namespace std::chrono_literals;
  Visitor visitor(on_the_clock("1+0", "greek"));
  visitor.type("c3");
  visitor.let_pass(60s);
  visitor.let_pass(1s);
  visitor.type("d4\n");
  CHECK_SEES(visitor, "White ran out of time.");
  visitor.let_pass(2s);
  visitor.type("\n");
  CHECK_SEES(visitor, "Game 2");
}

TEST_CASE("Looking back shows the clock of that move, and not the time that is left now") {
  using namespace std::chrono_literals;
  Visitor visitor(on_the_clock("1+0", "greek"));
  visitor.let_pass(10s);
  visitor.type("c3d4\nb6a5\n");
  visitor.let_pass(20s);
  CHECK_SEES(visitor, "0:30");
  visitor.press(Key::page_up);
  visitor.press(Key::home);
  visitor.press(Key::right);
  CHECK_SEES(visitor, "Clock: 0:50");
  CHECK_FALSE(visitor.sees("0:30"));
}

TEST_CASE("The last five moves before a draw are counted down") {
  // Russian rules draw after 15 king moves each. These kings never meet or repeat a position.
  const std::array white{"a3", "b2", "c1", "d2", "c1", "b2"};
  const std::array black{"b8", "a7", "g1", "h2"};
  Visitor visitor(hotseat("russian", "W:WKa3,a5:BKb8,h8"));
  for (std::size_t move = 0; move < 10; ++move) {
    CHECK_FALSE(visitor.sees("Draw in"));
    visitor.type(std::string(white[move % 6]) + white[(move + 1) % 6] + "\n");
    visitor.type(std::string(black[move % 4]) + black[(move + 1) % 4] + "\n");
  }
  CHECK_SEES(visitor, "Draw in 5 moves");
  visitor.type("ur");
  CHECK_SEES(visitor, "Draw in 5 moves");
}

TEST_CASE("A forced move says that it will play itself") {
  Visitor visitor(hotseat("greek"));
  visitor.session().settings.forced = control::ForcedTurns::play;
  visitor.type("c3d4\nf6e5\n");
  CHECK_SEES(visitor, "d4 takes e5. The only move plays itself.");
}

}  // namespace tavli::test
