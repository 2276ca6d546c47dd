#include <sstream>

#include "app/program.hpp"
#include "app/sandbox.hpp"
#include "support/catch.hpp"

using namespace tavli;
using namespace tavli::test;

TEST_CASE("A game of Dama by lines ends with its result and then the reason") {
  const Ran ran = Sandbox().run("dama --position W:Wc3,a1:Be5", "C3 D4;e5xc3;a1b2;c3:a1");
  CHECK(ran.status == 0);
  CHECK(
      ran.says("Result: black\nWhite has no pieces left.\nScore: Player 1 has 0, Player 2 has 1."));
}

TEST_CASE("A game of Fevga by lines can be won double, and so win a match") {
  const Ran ran =
      Sandbox().run("fevga --position W:W3:B24x15 --seed 1 --match 2 --white Άννα", "3/off;resign");
  CHECK(ran.lines_after("Result: ") == Lines{"white"});
  CHECK(ran.says("Score: Άννα has 2, Player 2 has 0.\nΆννα wins the match.\nDice seed: 1\n"));
}

TEST_CASE("The boards are shown in text") {
  const Sandbox sandbox;
  CHECK(sandbox.run("dama --position W:Wa1,Kd2:Bh2,Kg1")
            .says(" 2    .   W   .   b\n"
                  " 1  w   .   .   B\n"
                  "    a b c d e f g h\n"));
  CHECK(sandbox.run("dama --size 10").says("  w   w   w   w   w       46  47  48  49  50\n"));
  CHECK(sandbox.run("fevga --position B:W24x14,13:B24x15")
            .says("  13  14  15  16  17  18 |  19  20  21  22  23  24\n"
                  "   .   .   .   .   .   . |   .   .   .   .   . B15\n"
                  " W14   .   .   .   .   . |   .   .   .   .   .  W1\n"
                  "  12  11  10   9   8   7 |   6   5   4   3   2   1\n"
                  "White: pips 349, off 0\n"));
}

TEST_CASE("A refused move names its rule and changes nothing") {
  const Ran ran = Sandbox().run("fevga --seed 1", "24/20 24/22;hello;moves;board");
  CHECK(ran.says("Only one checker may leave the head"));
  CHECK(ran.says("\n24/20 20/18\n"));
  CHECK(ran.position() == "W:W24x15:B24x15");
  CHECK(ran.status == 0);
}

TEST_CASE("A blocked roll is explained, and waits for pass") {
  const Ran ran = Sandbox().run("fevga --position W:W18:B24x15 --dice manual", "66;pass");
  CHECK(ran.says("Type pass."));
  CHECK(ran.position() == "B:W18:B24x15");
}

TEST_CASE("Undo and redo work by lines, even after the game has ended") {
  const Sandbox sandbox;
  const std::string game = "dama --position W:Wc3:Bd4";
  CHECK(sandbox.run(game, "undo;redo").says("nothing to undo.\nThere is nothing to redo."));
  CHECK(sandbox.run(game, "c3xe5;undo").position() == "W:Wc3:Bd4");
  const Ran again = sandbox.run(game, "c3xe5;undo;redo");
  CHECK(again.lines_after("Result: ") == Lines{"white", "white"});
  CHECK_FALSE(again.says("Turns taken back"));
  CHECK(sandbox.run("dama", "c3-d4;undo;a3-b4;resign")
            .says("Turns taken back: 1 by Player 1, 0 by Player 2."));
}

TEST_CASE("With --ascii, the game by lines prints nothing else") {
  const Sandbox sandbox;
  const Ran ran = sandbox.run("dama --ascii", "rules;draw;accept;saves;puzzles;back;study fevga");
  CHECK(ran.says("A win scores 1 and a draw 0.5."));
  CHECK(std::ranges::all_of(ran.out, [](unsigned char byte) { return byte < 128; }));
}

TEST_CASE("A draw needs an offer that still stands") {
  const Sandbox sandbox;
  CHECK(sandbox.run("dama", "draw;accept").lines_after("Result: ") == Lines{"draw"});
  CHECK(sandbox.run("dama --ascii", "draw;accept").says("Player 1 has 0.5, Player 2 has 0.5"));
  CHECK_FALSE(sandbox.run("dama", "accept;draw;c3-d4;accept").says("Result:"));
  CHECK_FALSE(sandbox.run("fevga", "draw;accept").says("Result:"));
}

TEST_CASE("The computer declines a draw when it is winning, and takes one when it is losing") {
  const Sandbox sandbox;
  const std::string game = "dama --black computer --position ";
  CHECK(sandbox.run(game + "W:Wa1:B1-12", "draw;accept").says("declined.\nNo draw"));
  CHECK(sandbox.run(game + "W:W21-32:Bb8", "draw").says("Result: draw"));
}

TEST_CASE("Games follow one another with swapped colours, until quit") {
  const Ran ran =
      Sandbox().run("dama --white Anna --black Nikos", "resign;c3-d4;resign;;resign;quit;resign");
  CHECK(ran.lines_after("Result: ") == Lines{"black", "white", "black"});
  CHECK(ran.says("Colours are swapped: Nikos has White and Anna has Black."));
  CHECK(ran.lines_after("Score: ").back() == "Anna has 0, Nikos has 3.");
}

TEST_CASE("Real dice are typed in, for the roll-off and the computer too, and can be corrected") {
  const Ran ran = Sandbox().run("fevga --rules narde --dice manual --black computer:1",
                                "77;33;5-6;65;21;65;24/13");
  CHECK(ran.says("A roll is two digits"));
  CHECK(ran.says("A tie"));
  CHECK(ran.position() == "B:W24x14,13:B24x14,13");
}

TEST_CASE("A roll that the computer has played can be corrected, even if it ended the game") {
  const Sandbox sandbox;
  const std::string table = "fevga --dice manual --black computer:1 --position ";
  CHECK(sandbox.run(table + "B:W6x15:B10", "65;correct 21").position() == "W:W6x15:B7");
  const Ran later = sandbox.run(table + "B:W6x15:B20", "65;roll 21");
  CHECK(later.position() == "W:W6x15:B9");
  CHECK(later.lines_after("Roll: ").back() == "2-1");
  CHECK(sandbox.run(table + "B:W6x15:B20", "65;resign;correct 21").position() == "W:W6x15:B9");
}

TEST_CASE("A mistyped roll-off can be put right until a turn is played") {
  const Sandbox sandbox;
  const auto mover_after = [&sandbox](const std::string& input) {
    const std::string out = sandbox.run("fevga --rules traditional --dice manual", input).out;
    return out.substr(out.rfind(" to play") - 5, 5);
  };
  CHECK(mover_after("26") == "Black");
  CHECK(mover_after("26;correct 62") == "White");
  CHECK(mover_after("26;62;undo;62") == "White");
  CHECK(mover_after("33;correct 13") == "Black");
  CHECK(mover_after("26;62;24/16;undo;undo;62") == "Black");
}

TEST_CASE("A blocked roll can be corrected after its pass, even by a player without undo") {
  const Ran ran = Sandbox().run("fevga --dice manual --hints none --position W:W18:B24x15",
                                "66;pass;correct 21;18/15");
  CHECK(ran.position() == "B:W15:B24x15");
}

TEST_CASE("A result offers undo only to a player who may have it") {
  const Sandbox sandbox;
  for (const std::string match : {"dama", "dama --match 1"}) {
    CHECK(sandbox.run(match, "resign").says("undo or quit"));
    CHECK_FALSE(sandbox.run(match + " --hints none", "resign").says("undo or quit"));
  }
}

TEST_CASE("Set-up says when a shorter match cuts the starting score") {
  const Ran ran = Sandbox().run("dama", "setup fevga;score 5-1;match 3;start;score");
  CHECK(ran.says("the starting score is cut to 2-1."));
  CHECK(ran.lines_after("Score: ").back() == "Player 1 has 2, Player 2 has 1.");
}

TEST_CASE("Fevga's tutor gives the cost before it supposes a roll, as the cost is over them all") {
  // The play breaks White's prime from 11 to 6.
  const Ran ran = Sandbox().run(
      "fevga --dice manual --tutor white --position "
      "W:W24x6,19,11,10,9,8,7,6,2,1:B24x6,10,9,8,6x2,5x2,4x2",
      "64;9/3 8/4;why");
  REQUIRE(ran.says("Suppose Black throws"));
  CHECK(ran.out.find("Your chances fall") < ran.out.find("Suppose Black throws"));
}

TEST_CASE("Fevga's tutor gives no double as its reason where one point wins the match") {
  const auto why = [](const std::string& match) {
    return Sandbox().run(
        "fevga --dice manual --tutor both " + match +
            " --position "
            "W:W24x2,21,20,19x2,18,17,13,9,4,3,2x2,1:B24x5,23x2,18x2,11,10,4,3,2x2",
        "43;21/17 4/1;why");
  };
  CHECK(why("--match 1").says("Your chances fall"));
  CHECK(why("--match 5 --score 4-0").says("Your chances fall"));
}

TEST_CASE("After the end, status says who won and why") {
  const Ran ran = Sandbox().run("dama", "c3-d4;resign;status");
  const std::string recap = ran.out.substr(ran.out.rfind("White played c3-d4"));
  CHECK(recap.find("Result:") == recap.npos);
  CHECK(recap.find("White wins") != recap.npos);
  CHECK(recap.find("resign") != recap.npos);
}

TEST_CASE("Two digits that are no roll are refused as a roll") {
  CHECK(Sandbox().run("fevga --dice manual", "65;77").says("A roll is two digits"));
}

TEST_CASE("After a result, a refused command is followed by the prompt, as in version 1.0") {
  for (const char* call : {"dama --match 1", "fevga --match 1"}) {
    const Ran ran = Sandbox().run(call, "resign;resign;draw;accept;hint;redo");
    CHECK(ran.lines_after("The match is over.").size() == 5);
  }
  CHECK(Sandbox().run("dama", "resign;accept").lines_after("Press Enter for the next").size() == 2);
}

TEST_CASE("Taking back a resignation names no move") {
  const Ran ran = Sandbox().run("dama", "c3d4;f6g5;undo;resign;undo");
  CHECK(ran.lines_after("Taken back") == Lines{": f6-g5.", "."});
  CHECK(ran.lines_after("The resignation") == Lines{" no longer stands."});
}

TEST_CASE("After a result, players goes by the colours that were just announced") {
  const Ran ran =
      Sandbox().run("dama --white Anna --black Nikos", "c3d4;resign;players white Maria");
  CHECK(ran.says("Nikos has White"));
  CHECK(ran.lines_after("  white") == Lines{"-name: Maria"});
  CHECK(ran.says("the next game's colours"));
  CHECK(ran.says("finished games too"));
  CHECK(ran.lines_after("Result: ").size() == 1);
  CHECK(ran.lines_after("Score: ").back() == "Anna has 1, Maria has 0.");
}

TEST_CASE("Two players of one name are told that they have no record") {
  const Sandbox sandbox;
  CHECK(sandbox.run("dama --white Anna --black ANNA", "c3d4;resign").says("the same name"));
  CHECK_FALSE(sandbox.run("dama", "c3d4;resign").says("the same name"));
}

TEST_CASE("The computer answers, undo goes back to the person's turn, and a hint is legal") {
  const Sandbox sandbox;
  const Ran ran = sandbox.run("dama --black computer:1", "c3-d4;undo");
  CHECK(ran.lines_after("Black played ").size() == 1);
  CHECK(ran.position() == ran.lines_after("Position: ").front());
  CHECK(sandbox.run("dama --position W:Wc3:Bd4", "hint").says("Hint: c3xe5"));
}

TEST_CASE("Two computers play one game, or a whole match, with no input") {
  const Sandbox sandbox;
  const std::string computers = " --white computer:1 --black computer:1";
  CHECK(sandbox.run("dama" + computers).lines_after("Result: ").size() == 1);
  const Ran match = sandbox.run("fevga --position W:W1:B6 --match 2" + computers);
  CHECK(match.lines_after("Result: ").size() >= 2);
  CHECK(match.says("wins the match"));
}

TEST_CASE("Greek leaves the result line as it is") {
  const Ran ran = Sandbox().run("dama --lang el", "help;resign");
  CHECK(ran.says("Παίζουν τα Λευκά"));
  CHECK(ran.says("Result: black\nΤα Λευκά εγκατέλειψαν."));
}

TEST_CASE("With no command it asks which game") {
  const Sandbox sandbox;
  CHECK(sandbox.run("--plain", "chess;Fevga").position() == "W:W24x15:B24x15");
  CHECK(sandbox.run("").status == 0);
}

TEST_CASE("From a pipe, resume takes a game in play before a series at rest, as version 1.0 did") {
  const Sandbox sandbox;
  const auto resume = [&sandbox, at_menu = GENERATE(false, true)] {
    return at_menu ? sandbox.run("", "resume") : sandbox.run("resume");
  };
  const Ran nothing = resume();
  CHECK(nothing.status == 1);
  CHECK(nothing.complains("no unfinished game"));

  sandbox.run("dama --white Anna", "resign");
  CHECK(resume().says("Anna"));
  const std::string at_rest = sandbox.saves().at(0);
  sandbox.run("dama --white Zoe", "c3-d4");
  std::filesystem::last_write_time(
      at_rest, std::filesystem::last_write_time(at_rest) + std::chrono::hours(1));
  CHECK(resume().says("Zoe"));
}

TEST_CASE("A save of version 1.0 that stands in an ending now drawn is still in play") {
  const Sandbox sandbox;
  const std::string save = sandbox.file("old.pdn", R"([TavliFormat "1"]
[Result "*"]
[GameType "25"]
[FEN "W:WKa1,Kc1:BKh6"]
[MatchGames "1"]
[FirstPlayer "white"]
[PlyCount "12"]

1. a1-f6 h6-f8 2. c1-f4 f8-c5 3. f4-b8 c5-a3 4. f6-e5 a3-e7 5. e5-b2 e7-d8 6. b2-d4 d8-a5 *
)");
  CHECK(sandbox.run_words({"check", save}).says("\t12\t*\t"));
  CHECK(sandbox.run_words({"convert", save}).says("[Result \"*\"]"));
  CHECK(sandbox.run_words({"open", save}, "d4-e5").says("White played d4-e5"));
}

TEST_CASE("Two players with one name are warned that the records will leave them out") {
  CHECK(Sandbox().run("dama --white Anna --black anna").complains("Both players have this name"));
  CHECK(Sandbox()
            .run("dama --white computer --black computer --match 1 --position W:Wc3:Bd4")
            .err.empty());
}

TEST_CASE("resume brings back the position, names, score, history and the roll in hand") {
  const Sandbox sandbox;
  sandbox.run("fevga --seed 1 --white Anna --match 5", "resign;24/20(2) 20/16(2)");
  sandbox.run("dama");  // Nothing was played, so nothing is saved.
  const Ran ran = sandbox.run("resume", "undo");
  CHECK(ran.says("Score: Anna has 0, Player 2 has 2."));
  CHECK(ran.lines_after("Position: ") == Lines{"B:W24x13,16x2:B24x15", "W:W24x15:B24x15"});
  CHECK(ran.lines_after("Roll: ") == Lines{"6-2", "4-4"});
  CHECK(sandbox.saves().size() == 1);
}

TEST_CASE("A turn is on disk before it is shown") {
  /// Asks what is saved whenever output is sent.
  struct Watcher : std::stringbuf {
    int sync() override {
      if (str().ends_with("played c3-d4\n")) saved = contents_of(sandbox.saves().at(0));
      return 0;
    }
    Sandbox sandbox;
    std::string saved;
  } watcher;
  std::istringstream in("c3-d4\n");
  std::ostream out(&watcher);
  app::run_program({"dama"}, {in, out, out});
  CHECK(watcher.saved.find("c3-d4") != std::string::npos);
}

TEST_CASE("When saving fails, play goes on under a warning") {
  const Sandbox sandbox;
  sandbox.file("data", "a file where the folder should be");
  const Ran ran = sandbox.run("dama", "c3-d4;resign");
  CHECK(ran.complains("not saved"));
  CHECK(ran.says("Result: white"));
}

TEST_CASE("open lists a file's games, steps through one and plays on without changing the file") {
  const Sandbox sandbox;
  const std::string games =
      "[White \"Anna\"]\n[GameType \"20\"]\n1. 32-28 32-27 *\n\n"
      "[White \"Nikos\"]\n[GameType \"20\"]\n1. 32-28 {The centre} 19-23 2. 28x19 2-0\n";
  const std::string file = sandbox.file("games.pdn", games);
  const Ran looked = sandbox.run_words({"open", file}, "3;2;redo;end;undo;moves;games");
  CHECK(looked.says("1. Anna - ?"));
  CHECK(looked.says("White played 32-28\nThe centre\n"));
  CHECK(looked.lines_after("Turn ") == Lines{"0 of 3.", "1 of 3.", "3 of 3.", "2 of 3."});
  CHECK(looked.says("Black played 19-23\n28x19\n"));
  CHECK(sandbox.saves().empty());
  CHECK(sandbox.run_words({"open", file}, "2;help games").says("List this file's games"));

  const Ran played = sandbox.run_words({"open", file}, "1;games;2;;18-23");
  CHECK(played.complains("32-27"));
  CHECK(played.says("White to play: Nikos"));
  CHECK(sandbox.run("resume").position() == played.position());
  CHECK(contents_of(file) == games);
}

TEST_CASE("A move by lines can be typed under a Greek layout") {
  CHECK(Sandbox().run("dama", "ψ3δ4").says("White played c3-d4"));
}

TEST_CASE("A slip of the hand does not sweep a result away") {
  CHECK_FALSE(Sandbox().run("dama", "resign;unod").says("Game 2"));
}

TEST_CASE("The first roll of a match by lines is not thrown again") {
  const Sandbox sandbox;
  const Lines first = sandbox.run("fevga").lines_after("Roll: ");
  REQUIRE(first.size() == 1);
  CHECK(sandbox.run("resume").lines_after("Roll: ") == first);
}

TEST_CASE("A file is opened under the rules that --rules names") {
  const Sandbox sandbox;
  const std::string file = sandbox.file("a.pdn", "1. c3-d4 f6-e5 *");
  CHECK(sandbox.run_words({"open", file, "--rules", "greek"}, "play").says("8x8, greek rules"));
}
