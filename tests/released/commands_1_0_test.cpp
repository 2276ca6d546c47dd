#include <algorithm>

#include "released/user.hpp"
#include "support/catch.hpp"

namespace tavli::test::released {

TEST_CASE("1.0: moves and best print a move, a tab and a position") {
  const User user;
  CHECK(user.run("moves dama --position W:Wa1,g3:Bb2,d4,h8").out == "a1xc3xe5\tB:We5,g3:Bh8\n");
  CHECK(user.run("moves dama --rules english --position B:W32:B9").out ==
        "9-13\tW:W32:B13\n9-14\tW:W32:B14\n");
  CHECK(user.run("moves dama --size 10 --position W:W46:B1").out == "46-41\tB:W41:B1\n");
  CHECK(user.run("moves fevga --rules narde --roll 6-5").out ==
        "24/18 18/13\tB:W24x14,13:B24x15\n");
  CHECK(user.run("moves fevga --position W:W24:B6,7,8,9,10,11 --roll 21").out ==
        "pass\tB:W24:B11,10,9,8,7,6\n");
  CHECK(user.run("moves dama --position B:We5:B").out.empty());

  CHECK(user.run("best dama --position W:Wc3:Bd4 --time 50 --threads 1").out == "c3xe5\tB:We5:B\n");
  CHECK(user.run("best fevga --roll 6-5 --level 3").out.ends_with("\tB:W24x14,13:B24x15\n"));
}

TEST_CASE("1.0: positions on standard input are each answered, bad ones included") {
  const Output ran =
      User().run("moves fevga --position -", {"W:W24x15:B24x15 6-5", "bad", "W:W2:B24 21"});
  CHECK(ran.out == "24/18 18/13\tB:W24x14,13:B24x15\n\n\n2/off\tB:W:B24\n\n");
  CHECK(ran.err.starts_with("tavli: line 2: "));
  CHECK(ran.status == 1);
}

TEST_CASE("1.0: perft and dice print bare values") {
  const User user;
  CHECK(user.run("perft dama --depth 3").out == "302\n");
  CHECK(user.run("perft dama --rules international --depth 4").out == "4265\n");
  CHECK(user.run("perft fevga --depth 2").out == "484\n");
  CHECK(user.run("dice --seed 7 --count 4").out == "1-3\n3-1\n2-5\n3-1\n");
  CHECK(user.run("dice --seed 7 --count 2 --game 2").out == "5-4\n3-6\n");
}

TEST_CASE("1.0: exit codes tell a bad call from a bad file") {
  const User user;
  for (const char* call : {"--version", "--help", "moves --help", "dama --plain --ascii --lang en",
                           "generate --format man", "generate --format bash",
                           "generate --format zsh", "generate --format fish"}) {
    CAPTURE(call);
    const Output ran = user.run(call);
    CHECK(ran.status == 0);
    CHECK_FALSE(ran.out.empty());
  }
  for (const char* call : {"nonsense", "dama --rules nonsense", "perft dama", "dama --nonsense"}) {
    CAPTURE(call);
    const Output ran = user.run(call);
    CHECK(ran.status == 2);
    CHECK(ran.out.empty());
    CHECK(ran.err.starts_with("tavli: "));
  }
  for (const char* call : {"resume", "check files/missing.pdn", "open files/missing.pdn",
                           "moves dama --position W:Wa2:Bb8"}) {
    CAPTURE(call);
    const Output ran = user.run(call);
    CHECK(ran.status == 1);
    CHECK(ran.err.starts_with("tavli: "));
  }
  CHECK(user.run("--version").out.starts_with("tavli "));
}

TEST_CASE("1.0: check prints a row for each good game and names the place of a bad one") {
  const User user;
  const Output ran = user.run("check files/games.pdn");
  CHECK(ran.out ==
        "1\trussian\t5\twhite\t"
        "B:Wd4,a3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,b6,d6,h6,e5\n");
  CHECK(ran.err.starts_with("tavli: files/games.pdn: line 9, game 2, move 2. a3-b4: "));
  CHECK(ran.status == 1);

  const Output fevga = user.run("check files/roll_off.pdn");
  CHECK(fevga.out == "1\tnarde\t3\t*\tW:W24x14,18:B24x14,4\n");
  CHECK(fevga.status == 0);
  CHECK(user.run("check files/games.pdn --rules greek").out.starts_with("1\tgreek\t5\twhite\t"));
}

TEST_CASE("1.0: convert keeps tags, comments and variations, and drops a bad game") {
  const Output ran = User().run("convert files/games.pdn");
  CHECK(ran.lines("^\\[(Event|White|Black|Result) ") ==
        Lines{"[Event \"x\"]", "[White \"A\"]", "[Black \"B\"]", "[Result \"1-0\"]"});
  CHECK(ran.lines("^\\[GameType \"25").size() == 1);
  CHECK(ran.lines("^1\\. c3-d4 \\{hi\\} (1\\.\\.\\. )?f6-e5 2\\. d4xf6 g7xe5 3\\. e3-d4 "
                  "\\(3\\. a3-b4\\) \\*$")
            .size() == 1);
  CHECK(ran.status == 1);
}

TEST_CASE("1.0: review prints a line for each turn and a summary for each side") {
  const User user;
  const std::string exported = user.path("reviewed.pdn");
  const Output dama = user.run("review files/games.pdn --game 1 --export '" + exported + "'");
  CHECK(dama.status == 0);
  CHECK(dama.lines("^ +[0-9]+\\. (White|Black) +[0-9]+%  [a-h][1-8][-x][a-h][1-8]").size() == 5);
  CHECK(dama.lines("^(White|Black): ") == Lines{"White: A", "Black: B"});
  CHECK(dama.lines("^  [0-9]+ blunders?, [0-9]+ mistakes?, [0-9]+ inaccurac(y|ies)$").size() == 2);
  CHECK(dama.lines("^  Skill: [0-9]+ choices? cost [0-9]+%").size() == 2);
  CHECK(user.run("check '" + exported + "'").out.starts_with("1\trussian\t5\twhite\t"));

  const Output fevga = user.run("review files/roll_off.pdn");
  CHECK(fevga.lines("^ +[0-9]+\\. (White|Black) +[0-9]+%  [1-6]-[1-6]: [0-9]+/").size() == 3);
  CHECK(fevga.lines("^  2\\. Black .* \\?\\?  Blunder: it costs [0-9]+%\\. Better was ").size() ==
        1);
  CHECK(fevga.lines("^  (Luck|Doubles|Pips rolled): ").size() == 6);
}

TEST_CASE("1.0: hub greets, answers a ping and plays") {
  const std::string men_on_28_32_and_50 =
      "W" + std::string(27, 'e') + "beeew" + std::string(17, 'e') + "b";
  const Output ran = User().run("hub", {"hub", "init", "ping", "pos pos=" + men_on_28_32_and_50,
                                        "level depth=2", "go think"});
  CHECK(ran.out.starts_with("id name=Tavli version="));
  CHECK(ran.lines("^param name=variant value=normal type=enum values=.*greek-forward").size() == 1);
  CHECK(ran.lines("^param name=threads value=1 type=int ").size() == 1);
  CHECK(ran.lines("^(wait|ready|pong)$") == Lines{"wait", "ready", "pong"});
  CHECK(ran.lines("^done move=32x23x28( |$)").size() == 1);
  CHECK(ran.status == 0);
}

TEST_CASE("1.0: a game of Dama by lines") {
  const Output ran = User().run("dama --position W:Wc3:Bf6 --white Anna --black Nikos",
                                {"c3-c4", "c3-d4", "undo", "redo", "f6e5", "d4xf6"});
  CHECK(ran.lines("^(Position|Result): ") ==
        Lines{"Position: W:Wc3:Bf6", "Position: B:Wd4:Bf6", "Position: W:Wc3:Bf6",
              "Position: B:Wd4:Bf6", "Position: W:Wd4:Be5", "Position: B:Wf6:B", "Result: white"});
  CHECK(ran.lines("^(White|Black) to play: ").front() == "White to play: Anna");
  CHECK(ran.lines("^Black to play: ").front() == "Black to play: Nikos");
  CHECK(ran.lines("^(White|Black) played ") ==
        Lines{"White played c3-d4", "Black played f6-e5", "White played d4xf6"});
  CHECK(ran.status == 0);
}

TEST_CASE("1.0: the words that end a game, and a Result line that is the same in Greek") {
  const User user;
  CHECK(user.run("dama", {"resign"}).lines("^Result: ") == Lines{"Result: black"});
  CHECK(user.run("dama --lang el", {"draw", "accept"}).lines("^Result: ") == Lines{"Result: draw"});
  CHECK(user.run("dama", {"quit", "resign"}).lines("^Result: ").empty());
  CHECK(user.run("dama --position W:Wc3:Bd4 --white computer:1 --black computer:1 --match 1")
            .lines("^Result: ") == Lines{"Result: white"});
}

TEST_CASE("1.0: a game of Fevga by lines takes its rolls from the seed") {
  CHECK(User().run("fevga --seed 7", {"24/20"}).play() ==
        Lines{"Position: W:W24x15:B24x15", "White to play: Player 1", "Roll: 3-1",
              "White rolled 3-1 and played 24/21 21/20", "Position: B:W24x14,20:B24x15",
              "Black to play: Player 2", "Roll: 3-1"});
}

TEST_CASE("1.0: only computer and computer:N name the computer") {
  CHECK(User().run("dama --white computer1 --black 'Computer 7'", {"c3-d4"}).lines(" to play: ") ==
        Lines{"White to play: computer1", "Black to play: Computer 7"});
}

TEST_CASE("1.0: a file's game is told whole at board, start and end, and play goes on from it") {
  const User user;
  const std::string open = "open files/won.pdn";
  CHECK(user.run(open).lines("^1\\. ") == Lines{"1. ? - ?, 1-0, Final"});
  CHECK(user.run(open, {"start"}).lines("^Position: W:Wc3:Bd4$").size() == 2);
  CHECK(user.run(open, {"end", "end", "board"}).lines("^Result: white$").size() == 3);
  CHECK(user.run(open, {"end", "play", "undo"}).lines("^White to play: ").size() == 1);
}

TEST_CASE("1.0: a bad game is listed with its result, and is not opened") {
  const Output ran = User().run("open files/bad_first.pdn", {"1", "c3-d4", "2"});
  CHECK(ran.lines("^1\\. ").front() == "1. A - B, 0-1");
  CHECK(ran.lines("^Position: ") == Lines{"Position: W:Wc3:Bd4"});
  CHECK(ran.status == 1);
}

TEST_CASE("1.0: hub is ready only once the search before init is done") {
  const Output ran = User().run("hub", {"level depth=8", "go think", "init"});
  CHECK(ran.lines("^(done|ready)").size() == 2);
  CHECK(ran.lines("^(done|ready)").back() == "ready");
}

TEST_CASE("1.0: an unfinished game of Fevga in a file has a roll, which a move must fit") {
  const User user;
  const std::string open = "open files/unfinished.pdn";
  const Lines rolls = user.run(open, {"board", "play"}).lines("^Roll: ");
  REQUIRE(rolls.size() == 3);
  CHECK(rolls.back() == rolls[1]);
  CHECK(user.run(open, {"undo", "board"}).lines("^Roll: ").back() == "Roll: 2-1");
  CHECK(user.run(open, {"1/off"}).lines(" played 1/off$").size() == 1);
}

TEST_CASE("1.0: a blocked roll waits for pass") {
  const User user;
  const std::string blocked = "fevga --dice manual --position W:W24:B6,7,8,9,10,11";
  const Lines waiting = user.run(blocked, {"65"}).play();
  CHECK(waiting.back() == "Roll: 6-5");
  CHECK(std::ranges::count(waiting, "Black to play: Player 2") == 0);

  const Output passed = user.run(blocked, {"65", "21", "pass"});
  CHECK(passed.lines(" played ") == Lines{"White rolled 2-1 and played pass"});
  CHECK(passed.lines("^Position: ").back() == "Position: B:W24:B11,10,9,8,7,6");
}

TEST_CASE("1.0: a settings file of version 1 is obeyed, in silence, and loses no line") {
  const User user;
  const auto file = user.keep("settings", "config/tavli/settings");
  const Lines settings = split(contents_of(file), '\n');
  const Output ran = user.run("dama --position W:Wc3:Bf6", {"c3-d4"});
  CHECK(ran.lines("^Θέση: ") == Lines{"Θέση: W:Wc3:Bf6", "Θέση: B:Wd4:Bf6"});
  CHECK(ran.err.empty());
  CHECK(user.run("dama --lang en").lines("^Position: ").size() == 1);
  for (const std::string& line : settings) {
    if (line.starts_with("first-name") || line.starts_with("theme") || line.starts_with("lang")) {
      CHECK(contents_of(file).find(line) != std::string::npos);
    }
  }
}

}  // namespace tavli::test::released
