#include "core/unicode.hpp"
#include "support/holding.hpp"
#include "tui/parts/dialogs.hpp"
#include "tui/visitor.hpp"

namespace tavli::test {

using tui::Key;

namespace {

void open_text(Visitor& visitor, const std::string& text) {
  tui::open_file(visitor.context(), visitor.world().disk.put("/club.pdn", text));
}

}  // namespace

TEST_CASE("A new board takes moves, variations and notes, and is found again in the menu") {
  Visitor visitor;
  choose_study(visitor, "A new Dama board");
  visitor.type("c3d4\nf6g5\n");
  visitor.press(Key::left);
  visitor.type("b6a5\n!\"Καλή ιδέα\n");
  CHECK_SEES(visitor, "Variation at move 1");
  CHECK_SEES(visitor, "b6-a5 !");
  CHECK_SEES(visitor, "Καλή ιδέα");
  visitor.press(Key::escape);
  visitor.click("(b6-a5!)");
  visitor.type("+");
  CHECK_SEES(visitor, "(f6-g5)");
  visitor.press(Key::erase);
  CHECK_FALSE(visitor.sees("b6-a5"));
  visitor.type("u");
  visitor.press(Key::escape);
  visitor.click("study");
  CHECK_SEES(visitor, "(f6-g5)");
}

TEST_CASE("A click that moves nothing leaves the arrows stepping through the game") {
  Visitor visitor(hotseat("greek"));
  visitor.type("c3d4\nf6g5\n,");
  visitor.click(place(1));
  visitor.press(Key::left);
  CHECK_SEES(visitor, "Before the first move.");
}

TEST_CASE("One key shows the computer's lines, and a click plays one") {
  Visitor visitor;
  open_text(visitor, R"([TavliRules "dama greek 8x8"] [FEN "W:Wc3:Bd4"] *)");
  visitor.type("i");
  CHECK_SEES(visitor, "wins in 1");
  visitor.click("1 c3xe5");
  CHECK_SEES(visitor, "saved under Study");
  visitor.press(Key::right);
  CHECK_SEES(visitor, "White wins");
}

TEST_CASE("Fevga's plays are ranked for any roll, and rolled out") {
  Visitor visitor;
  choose_study(visitor, "A new Fevga board");
  visitor.send(tui::Pasted{"W:W4,2:B1"});
  visitor.type("i");
  CHECK_SEES(visitor, "Type a roll");
  visitor.type("42");
  CHECK_SEES(visitor, "1 4/off 2/off");
  CHECK_SEES(visitor, "0%   0%   0%  100");
  visitor.type("%");
  CHECK_SEES(visitor, "±0.0");
  visitor.type("j21\n");
  CHECK_FALSE(visitor.sees("4/off"));
}

TEST_CASE("A long comment scrolls to its last word, and embedded commands are read or hidden") {
  std::string comment;
  for (int word = 1; word <= 151; ++word) comment += fmt::format("word{} ", word);
  Visitor visitor;
  open_text(visitor, "[GameType \"20\"] 1. 32-28 {[%eval 0.25][%secret x]" + comment + "} 19-23 *");
  visitor.press(Key::right);
  CHECK_SEES(visitor, "Value: 0.25");
  CHECK_FALSE(visitor.sees("secret"));
  CHECK_SEES(visitor, "more: PgDn");
  std::string seen = visitor.screen();
  for (int page = 0; page < 20 && visitor.sees("more: PgDn"); ++page) {
    visitor.press(Key::page_down);
    seen += visitor.screen();
  }
  for (int word = 1; word <= 151; ++word) CHECK_THAT(seen, holding(fmt::format("word{}", word)));
}

TEST_CASE("A box that cannot take all that is pasted says so") {
  Visitor visitor;
  choose_study(visitor, "A new Dama board");
  visitor.type("c3d4\n\"");
  visitor.send(tui::Pasted{std::string(900, 'a')});
  CHECK_FALSE(visitor.sees("characters fit"));
  visitor.send(tui::Pasted{"more"});
  CHECK_SEES(visitor, "Only 900 characters fit");
}

TEST_CASE("A review's chances are shown only on the line that it judged", "[threads]") {
  // White puts its only piece, a king, in front of Black's only man.
  Visitor visitor;
  open_text(visitor, R"([White "Tavli"] [Black "Tavli"] [TavliRules "dama greek 8x8"]
[FEN "W:WKh2:Bf6"] 1. h2-e5?? {Blunder: it costs 77%. Better was h2-g1. [%tavli_review ??]} f6xd4 *)");
  visitor.type("s\n");
  CHECK_SEES(visitor, "Blunder: it costs");
  CHECK_FALSE(visitor.sees("77%"));
  visitor.press(Key::end);
  CHECK_SEES(visitor, "White 0%");
  visitor.press(Key::home);
  visitor.type("h2g3\n+");
  CHECK_SEES(visitor, "now the main line");
  CHECK_FALSE(visitor.sees("White 0%"));
}

TEST_CASE("A mistake that another move has replaced is passed over", "[threads]") {
  Visitor visitor;
  open_text(visitor,
            R"([TavliRules "dama greek 8x8"] [FEN "B:WKh2:Bg7"] 1... g7-f6 2. h2-e5 f6xd4 *)");
  visitor.type("s\n");
  visitor.press(Key::right);
  CHECK_SEES(visitor, "Better was h2-");
  visitor.type("h2g3\n+");
  visitor.press(Key::home);
  visitor.press(Key::down);
  CHECK_SEES(visitor, "no more mistakes");
}

TEST_CASE("The export of a game with an illegal move says where it stops") {
  Visitor visitor;
  open_text(visitor, R"([White "Anna"] [GameType "20"] 1. 32-28 19-23 2. 46-5 *)");
  visitor.click("Anna");
  visitor.click("Show the game up to that move");
  visitor.type("o/new.pdn\n\n");
  CHECK_SEES(visitor, "leaves out the illegal move");
}

TEST_CASE("A part of a game keeps its file's move numbers on the screen") {
  Visitor visitor;
  open_text(visitor, R"([GameType "20"] [FEN "B:W31-50:B1-20"] 35... 18-23 36. 33-28 20-24
                        37. 39-33 *)");
  visitor.type("#36\n");
  CHECK_SEES(visitor, "Move 36 of 37");
  CHECK_SEES(visitor, "White played 33-28");
}

TEST_CASE("A clock in a comment reads as the clock at the board did") {
  Visitor visitor;
  open_text(visitor, "[GameType \"20\"] 1. 32-28 {[%clk 0:04:48.575]} 19-23 *");
  visitor.press(Key::right);
  CHECK_SEES(visitor, "Clock: 4:49");
  CHECK_FALSE(visitor.sees("575"));
}

TEST_CASE("Two people who play on from an earlier turn both stay at the table") {
  MatchSetup setup = hotseat("greek");
  setup.players = {{{{"Anna"}, {"Nikos"}}}};
  Visitor visitor(setup);
  visitor.type("c3d4\nf6g5\n,");
  visitor.type(GENERATE("p", "=\np"));
  CHECK_SEES(visitor, "Anna");
  CHECK_SEES(visitor, "Nikos");
  CHECK_FALSE(visitor.sees("Computer"));
}

TEST_CASE("A study board that cannot save says so, and asks before it is left") {
  Visitor visitor;
  choose_study(visitor, "A new Dama board");
  visitor.world().disk.fail_writes(std::errc::no_space_on_device);
  visitor.type("c3d4\n");
  CHECK_SEES(visitor, "NOT SAVED");
  visitor.press(Key::escape);
  CHECK_SEES(visitor, "would be lost");
  visitor.click("Leave anyway");
  CHECK_SEES(visitor, "A new Dama board");
}

TEST_CASE("A Fevga turn can be typed on the study board, though its first digit is no die") {
  Visitor visitor;
  choose_study(visitor, "A new Fevga board");
  visitor.type("6524/13\ny");
  CHECK_SEES(visitor, "Copied: B:W24x14,13:B24x15");
}

TEST_CASE("A rollout keeps all five plays in view at 80x24, each with its interval") {
  Visitor visitor;
  choose_study(visitor, "Set up a Fevga position");
  visitor.send(tui::Pasted{"W:W6,5,4,3:B6,5,4"});
  visitor.type("j21\ni%");
  CHECK(std::ranges::count(to_utf32(visitor.screen()), U'±') == 2 * 5);
  visitor.context().display.charset = tui::Charset::ascii;
  visitor.send(tui::Tick{});
  CHECK_FALSE(visitor.sees("±"));
}

TEST_CASE("A narrow window keeps a game's comments, however tall it is") {
  Visitor visitor;
  open_text(visitor, "{A quiet start} 1. 32-28 2-0");
  visitor.resize(GENERATE(tui::Size{70, 24}, tui::Size{70, 30}, tui::Size{79, 50}));
  CHECK_SEES(visitor, "A quiet start");
}

TEST_CASE("A file's list narrows as one types, and leads to the games that reach a position",
          "[threads]") {
  Visitor visitor;
  open_text(visitor, R"([White "Quinn"] [Black "Bo"] 1. 32-28 19-23 2. 28x19 2-0
[Event "Problem 7"] 1. 32-28 18-23 0-2
[White "Cleo"] [Black "Dan"] 1. 32-21 *)");
  CHECK_SEES(visitor, "2. Problem 7");
  CHECK_SEES(visitor, "bad game");
  visitor.type("qui");
  CHECK_FALSE(visitor.sees("Problem"));
  visitor.type("\n#2\n");
  CHECK_SEES(visitor, "Quinn played 28x19 (takes 23). White won the game.");
  CHECK_FALSE(visitor.sees("   0"));
  visitor.type("#7\n");
  CHECK_SEES(visitor, "The moves go from 1 to 2");
  visitor.send(tui::Key::backspace);
  visitor.type("1\n*");
  CHECK_SEES(visitor, "2 games reach this position.");
  visitor.click("Problem 7");
  CHECK_SEES(visitor, "White played 32-28");
  CHECK_SEES(visitor, "18-23");
}

}  // namespace tavli::test
