#include "support/catch.hpp"
#include "tui/parts/dialogs.hpp"
#include "tui/visitor.hpp"

namespace tavli::test {

using tui::Key;

TEST_CASE("Stepping back through the moves leaves the game as it is") {
  Visitor visitor(hotseat("greek"));
  visitor.type("c3d4\nf6g5\n,");
  CHECK_SEES(visitor, "White played c3-d4");
  visitor.press(Key::left, 3);
  CHECK_SEES(visitor, "Before the first move.");
  visitor.press(Key::escape);
  visitor.type("a3b4\n");
  CHECK(visitor.saved_match().game().turns().size() == 3);
}

TEST_CASE("A reply is listed beside its move, and a click on it looks back") {
  Visitor visitor(hotseat("greek"));
  visitor.type("c3d4\nf6g5\na3b4\n");
  CHECK_SEES(visitor, "1. c3-d4       f6-g5");
  visitor.click("f6-g5");
  CHECK_SEES(visitor, "Move 1 of 2");
  CHECK_SEES(visitor, "Black played f6-g5");
}

TEST_CASE("A long first move by Black is listed under one number") {
  Visitor visitor(hotseat("international", "B:W7,17,27,37,38,50:B2"));
  visitor.type("\n");
  const std::string screen = visitor.screen();
  CHECK_SEES(visitor, "1. … 2x11x22x31x42x33");
  CHECK(screen.find("1. …") == screen.rfind("1. …"));
}

TEST_CASE("The moves stay in view under a result") {
  Visitor visitor(hotseat("greek", "W:WKh2:Bf6"));
  visitor.type("h2e5\n\n");
  CHECK_SEES(visitor, "Black wins");
  visitor.click("h2-e5");
  CHECK_SEES(visitor, "White played h2-e5");
}

TEST_CASE("A match's earlier games can be looked through") {
  Visitor visitor(hotseat("greek", "W:Wc3:Bd4"));
  visitor.type("\n");
  visitor.let_pass(std::chrono::seconds(1));
  visitor.type("\nm");
  visitor.click("Earlier games");
  visitor.click("Game 1");
  CHECK_SEES(visitor, "c3xe5");
  CHECK_SEES(visitor, "Move 0 of 1");
}

TEST_CASE("Help teaches the rules in hand") {
  Visitor greek(hotseat("greek"));
  greek.type("?");
  CHECK_SEES(greek, "Undo a turn");
  CHECK_FALSE(greek.sees("Finish the race"));
  greek.press(Key::right, 4);
  CHECK_SEES(greek, "right behind");
  greek.type("?");
  CHECK_SEES(greek, "White to play");

  Visitor traditional(hotseat("traditional"));
  traditional.type("?");
  CHECK_SEES(traditional, "Finish the race");
  traditional.press(Key::right, 3);
  CHECK_SEES(traditional, "runs alone");
}

TEST_CASE("Help lists the letter keys even in a small window") {
  Visitor visitor(hotseat("greek"));
  visitor.resize({50, 16});
  visitor.type("?");
  CHECK_SEES(visitor, "Undo a turn");
  CHECK_SEES(visitor, "Flip the board");
}

TEST_CASE("A file's games are listed, stepped through and played on without changing it") {
  const std::string games =
      "[White \"Anna\"]\n[Black \"Bo\"]\n1. 32-28 {A quiet start.} 19-23 *\n\n"
      "[White \"Cleo\"]\n[Black \"Dan\"]\n1. 32-28 18-24 *\n";
  Visitor visitor;
  const auto file = store::Path("/club.pdn");
  visitor.world().disk.put(file, games);
  tui::open_file(visitor.context(), file);
  CHECK_SEES(visitor, "2 games in club.pdn");

  visitor.click("Cleo - Dan");
  CHECK_SEES(visitor, "18-24");
  visitor.press(Key::enter);

  visitor.click("Anna - Bo");
  CHECK_SEES(visitor, "international");
  visitor.press(Key::right);
  CHECK_SEES(visitor, "A quiet start.");
  visitor.type("p");
  visitor.press(Key::down);
  visitor.press(Key::left, 4);
  visitor.click("Start");
  visitor.type("1823\n");
  CHECK(visitor.saved_match().game().turns().size() == 2);
  CHECK(visitor.saved_match().player(Side::white) == Player{"Anna"});
  CHECK(visitor.world().disk.text_of(file) == games);
}

TEST_CASE("A game with an illegal move can be seen up to that move, and played on from there") {
  Visitor visitor;
  const auto file = store::Path("/club.pdn");
  visitor.world().disk.put(file,
                           "[White \"Anna\"]\n[Black \"Bo\"]\n1. 32-28 19-23 2. 31-27 23x32 2-0\n");
  tui::open_file(visitor.context(), file);
  visitor.click("Anna - Bo");
  CHECK_SEES(visitor, "31-27");
  visitor.click("Show the game up to that move");
  CHECK_SEES(visitor, "Bo played 19-23");
  CHECK_SEES(visitor, "31-27");
  visitor.type("p\n2819\n");
  CHECK(visitor.saved_match().game().turns().size() >= 3);
}

TEST_CASE("A copy of a match, and its exported review, say when it was played") {
  Visitor visitor;
  const auto save = store::Path("/old.pdn");
  visitor.world().disk.put(
      save,
      "[TavliFormat \"1\"] [Date \"2026.03.14\"] [TavliRules \"dama greek 8x8\"]\n"
      "[MatchGames \"1\"] [FirstPlayer \"white\"] [PlyCount \"1\"] 1. c3-d4 *\n");
  tui::open_file(visitor.context(), save);
  SECTION("A copy") {
    visitor.type("m");
    visitor.click("Save a copy");
  }
  SECTION("A review") {
    visitor.type("s");
    CHECK_SEES(visitor, "Summary");
    visitor.type("\no");
  }
  const auto file = store::Path("/new.pdn");
  visitor.type(file.string() + "\n");
  CHECK(visitor.world().disk.text_of(file).find("[Date \"2026.03.14\"]") != std::string::npos);
}

TEST_CASE("A Fevga review says who had the luck, and asks for no better move than the best") {
  // Seed 1 throws 4-2, which is one of the 23 throws in 36 that bear off both checkers.
  MatchSetup setup = hotseat("head", "W:W4,2:B1");
  setup.length = 1;
  Visitor visitor(setup);
  visitor.resize({120, 40});
  visitor.type("/4/off 2/off\ns");
  CHECK_SEES(visitor, "Summary");
  CHECK_SEES(visitor, "The dice favoured White by 36%.");
  CHECK_SEES(visitor, "Dice seed: 1");
  visitor.type("\nt");
  CHECK_SEES(visitor, "Nothing beats 4-2 4/off");
}

TEST_CASE("Trying again shows its task from the first word, after the reasons were scrolled",
          "[threads]") {
  Visitor visitor(with_real_dice("head", "B:W24x12,18,13,9:B24x12,20,15,10"));
  visitor.type("65");
  visitor.send(tui::Pasted{"24/18 18/13"});
  visitor.type("\ns\n");
  CHECK_SEES(visitor, "more: PgDn");
  visitor.press(Key::page_down);
  visitor.type("t");
  CHECK_SEES(visitor, "Find a better");
}

TEST_CASE("A review finds the blunder, and lets the player try again", "[threads]") {
  // White puts its only piece, a king, in front of Black's only man.
  Visitor visitor(hotseat("greek", "W:WKh2:Bf6"));
  visitor.type("h2e5\n\ns");
  CHECK_SEES(visitor, "Summary");
  CHECK_SEES(visitor, "1 blunder");
  visitor.press(Key::enter);
  CHECK_SEES(visitor, "h2-e5 ??");
  CHECK_SEES(visitor, "Better was h2-");
  CHECK_SEES(visitor, "t try again");

  SECTION("Trying again") {
    visitor.type("th2e5\n");
    CHECK_SEES(visitor, "Try another");
    visitor.type("h2g3\n");
    CHECK_SEES(visitor, "Yes: h2-g3");
    CHECK(visitor.saved_position() == "W:W:Bd4");
  }
  SECTION("Playing on from the better move") {
    visitor.type("th2g3\n");
    CHECK_SEES(visitor, "Yes: h2-g3");
    visitor.type("p\n");
    CHECK_SEES(visitor, "1. h2-g3");
  }
  SECTION("Asking for the answer") {
    visitor.type("t?");
    CHECK_SEES(visitor, "i  Show a good move");
    visitor.type("?i");
    CHECK_SEES(visitor, "Hint: h2-");
  }
  SECTION("Jumping between mistakes") {
    visitor.press(Key::right);
    CHECK_SEES(visitor, "Black plays f6xd4");
    visitor.press(Key::up);
    CHECK_SEES(visitor, "Better was h2-");
    visitor.press(Key::down);
    CHECK_SEES(visitor, "no more mistakes");
  }
  SECTION("Exporting") {
    const auto file = store::Path("/reviewed.pdn");
    visitor.type("o");
    visitor.type(file.string() + "\n");
    CHECK(visitor.world().disk.text_of(file).find("h2-e5??") != std::string::npos);
  }
  SECTION("Correcting the name of an export") {
    const auto taken = store::Path("/taken");
    visitor.world().disk.put(taken, "mine");
    visitor.type("o" + taken.string() + "\n");
    CHECK_SEES(visitor, "exists");
    visitor.type("2\n");
    CHECK(visitor.world().disk.text_of(taken) == "mine");
    CHECK(visitor.world().disk.text_of(taken.string() + "2").find("h2-e5??") != std::string::npos);
  }
  SECTION("The graph marks the blunder once") {
    visitor.press(Key::right);
    CHECK_SEES(visitor, "─●─");
  }
  SECTION("The chances are given before and after a turn, and end in a certainty") {
    CHECK_SEES(visitor, "% → 0%");
    visitor.press(Key::end);
    CHECK_SEES(visitor, "Black wins");
    CHECK_SEES(visitor, "Black 100%");
    CHECK_SEES(visitor, "White 0%");
    // Each name is on the side of the graph where that player's lead is drawn.
    CHECK(visitor.screen().find("White 0%") < visitor.screen().find("Black 100%"));
  }
  SECTION("A forced move cannot be tried again") {
    visitor.press(Key::right);
    visitor.type("t");
    CHECK_SEES(visitor, "no other move");
  }
}

}  // namespace tavli::test
