#include <fmt/format.h>
#include <algorithm>
#include <set>
#include <sstream>

#include "app/program.hpp"
#include "app/sandbox.hpp"
#include "support/catch.hpp"

using namespace tavli;
using namespace tavli::test;

TEST_CASE("moves prints each move with the position after it") {
  const Sandbox sandbox;
  CHECK(sandbox.run("moves dama").lines_after("").size() == 7);
  CHECK(sandbox.run("moves dama --size 10").lines_after("").size() == 9);
  CHECK(sandbox.run("moves dama --position W:Wa1:Bb2,d4,h8").out == "a1xc3xe5\tB:We5:Bh8\n");
  CHECK(sandbox.run("moves fevga --roll 56").out == "24/18 18/13\tB:W24x14,13:B24x15\n");
}

TEST_CASE("moves gives pass for a blocked roll, and nothing for a finished game") {
  const Sandbox sandbox;
  CHECK(sandbox.run("moves fevga --position W:W18:B24x15 --roll 6-6").out ==
        "pass\tB:W18:B24x15\n");
  const Ran finished = sandbox.run("moves fevga --position B:W:B24x15 --roll 6-5");
  CHECK(finished.status == 0);
  CHECK(finished.out.empty());
  CHECK(finished.err.empty());
}

TEST_CASE("A person who asks about a finished game is told why there is no answer") {
  const Sandbox sandbox;
  std::istringstream in;
  std::ostringstream out;
  std::ostringstream err;
  const app::Exit status =
      app::run_program({"analyse", "dama", "--position", "B:Wc3:B"},
                       {.in = in, .out = out, .err = err, .errors_are_seen = true});
  CHECK(status == app::Exit::success);
  CHECK(out.str().empty());
  CHECK(err.str() == "tavli: That game is over. Black has no pieces left.\n");
}

TEST_CASE("With --position -, each answer ends with an empty line, even that of a bad line") {
  const Ran ran = Sandbox().run("moves fevga --position -",
                                "W:W3:B2 6-5\r;W:W99:B2 6-5;W:W3:B2;B:W:B2 11;B:W3:B2 21");
  CHECK(ran.out.starts_with("3/off\tB:W:B2\n\n\n\n\n2/"));
  CHECK(ran.out.ends_with("\tW:W3:B\n\n"));
  CHECK(ran.complains("line 2"));
  CHECK(ran.complains("line 3"));
  CHECK(ran.status == 1);
}

TEST_CASE("best prints one line of moves, at every level of both games", "[threads]") {
  const Sandbox sandbox;
  for (const std::string game : {"dama", "dama --rules international", "fevga --roll 2-1"}) {
    const Ran legal = sandbox.run("moves " + game);
    for (int level = 1; level <= 5; ++level) {
      const Ran best = sandbox.run("best " + game + " --time 10 --level " + std::to_string(level));
      CAPTURE(game, level, best.out);
      CHECK(best.lines_after("").size() == 1);
      CHECK(legal.says(best.out));
    }
  }
  CHECK(sandbox.run("best dama --position -", "W:Wc3:Bd4;B:Wc3:B").out == "c3xe5\tB:We5:B\n\n\n");
}

TEST_CASE("perft prints the count alone") {
  const Sandbox sandbox;
  const Ran ran = sandbox.run("perft dama --rules international --depth 5");
  CHECK(ran.out == "27117\n");
  CHECK(ran.complains("a second"));
  CHECK(sandbox.run("perft fevga --depth 0").out == "1\n");
}

TEST_CASE("dice prints the throws that a game with that seed uses, roll-off included") {
  const Sandbox sandbox;
  CHECK(sandbox.run("dice --seed 3 --count 3").out == "4-4\n2-6\n5-1\n");
  const Ran game = sandbox.run("fevga --rules narde --seed 3");
  CHECK(game.says("Roll-off: White 2, Black 6. Black starts"));
  CHECK(game.lines_after("Roll: ") == Lines{"5-1"});
}

TEST_CASE("dice prints the throws of a match's later games too") {
  const Sandbox sandbox;
  const Lines thrown = sandbox.run("dice --seed 3 --game 2 --count 9").lines_after("");
  CHECK(thrown != sandbox.run("dice --seed 3 --count 9").lines_after(""));
  const Ran match = sandbox.run("fevga --rules narde --seed 3 --match 5", "resign;;");
  const std::string first_roll = match.lines_after("Roll: ").at(1);
  const auto decisive = std::ranges::find_if(thrown, [](const auto& it) { return it[0] != it[2]; });
  CHECK(std::ranges::is_permutation(*std::next(decisive), first_roll));
}

TEST_CASE("A seed gives the same rolls at every level", "[threads]") {
  const Sandbox sandbox;
  const Lines thrown = sandbox.run("dice --seed 1 --count 40").lines_after("");
  for (const std::string level : {"1", "2", "3", "4", "5"}) {
    const std::string computer = "computer:" + level;
    const Ran game =
        sandbox.run_words({"fevga", "--seed=1", "--position=W:W6x3,5x3,4x3:B6x3,5x3,4x3", "--white",
                           computer, "--black", computer});
    std::size_t turns = 0;
    for (const std::string& line : game.lines_after("")) {
      if (line.find(" rolled ") == std::string::npos) continue;
      const std::string roll = line.substr(std::string_view("White rolled ").size(), 3);
      const std::string& expected = thrown.at(turns++);
      CHECK((roll == expected || roll == std::string(expected.rbegin(), expected.rend())));
    }
    CHECK(turns >= 5);
  }
}

TEST_CASE("analyse ranks moves in a table, and at a fixed depth repeats and agrees with best") {
  const Sandbox sandbox;
  for (const std::string question :
       {"dama --depth 6", "fevga --depth 1 --roll 5-3 --position W:W24x13,18,9:B24x13,19,10"}) {
    const std::string table = sandbox.run("analyse " + question + " --lines 4 --tsv").out;
    CHECK(sandbox.run("analyse " + question + " --lines 4 --tsv").out == table);
    const Lines rows = split(table, '\n');
    REQUIRE(rows.size() == 5);
    CHECK(rows[0].starts_with("move\tposition\tchances\tcost\tline\t"));
    for (const std::string& row : rows) CHECK(std::ranges::count(row, '\t') == 10);
    CHECK(split(rows[1], '\t')[3] == "0.0000");
    const Lines alone = split(sandbox.run("analyse " + question + " --lines 1 --tsv").out, '\n');
    CHECK(alone.at(1).starts_with(split(sandbox.run("best " + question).out, '\n').at(0)));
  }
}

TEST_CASE("analyse says how soon a move wins, and how") {
  const Ran ran = Sandbox().run(
      "analyse dama --rules international --position W:W32,37,41,46:B21,23,14 --depth 4 --lines 1");
  CHECK(ran.out.starts_with("1. 32-27: 100.0%, wins in 2, depth 4\n   21x32 37x"));
}

TEST_CASE("best gives the same move for the same seed, and others for other seeds") {
  const Sandbox sandbox;
  std::set<std::string> moves;
  for (int seed = 0; seed < 8; ++seed) {
    const std::string line = "best dama --level 1 --seed " + std::to_string(seed);
    CHECK(sandbox.run(line).out == *moves.insert(sandbox.run(line).out).first);
  }
  CHECK(moves.size() > 1);
}

TEST_CASE("A stray control character in a file is named by its code") {
  const Sandbox sandbox;
  const std::string file = sandbox.file("a.pdn", "[GameType \"20\"]\n1. 32-28 \x07 19-23 *\n");
  CHECK(sandbox.run_words({"check", file}).complains("\"U+0007\" is not a move"));
}

TEST_CASE("A position under a misspelt name is told the right one") {
  const Sandbox sandbox;
  // The second move is legal only in that position.
  const std::string move = GENERATE("31-26", "28-22");
  const std::string file = sandbox.file("a.pdn", "[FEM \"W:W28,31:B19\"]\n1. " + move + " *\n");
  CHECK(sandbox.run_words({"check", file}).complains("its name must be FEN"));
}

TEST_CASE("Jumbled short moves, joined tags and a misspelt FEN are not passed over in silence") {
  const Sandbox sandbox;
  const std::string slip = GENERATE("e4d ba5", "1. e4d ba5", "ed4 bs5", "[White \"A\" Black \"B\"]",
                                    "[FEM \"W:Wc3:Bb6\"]");
  CAPTURE(slip);
  const std::string file = sandbox.file("a.pdn", slip + "\n\n[GameType \"25\"]\n1. cd4 *\n");
  CHECK(sandbox.run_words({"check", file}).complains("line 1"));
}

TEST_CASE("A result that is contradicted or mistyped is reported with its line") {
  const Sandbox sandbox;
  const auto check = [&sandbox](std::string_view result, std::string_view ending) {
    return sandbox.run("check -", fmt::format("[GameType \"20\"];[Result \"{}\"];1. 32-28 19-23 {}",
                                              result, ending));
  };
  CHECK(check("2-0", "0-2").complains("line 3"));
  CHECK(check("2-O", "*").complains("line 2"));
  CHECK(check("2-0", "1-0").err.empty());
}
