#include <algorithm>

#include "app/catalog.hpp"
#include "app/sandbox.hpp"
#include "support/catch.hpp"

namespace tavli::test {

TEST_CASE("The exported puzzles are sound PDN, each with its rules and position") {
  const Sandbox sandbox;
  const Ran all = sandbox.run("puzzles --export");
  const auto count = std::ranges::count(app::puzzle_book(), '\n');
  CHECK(all.status == 0);
  CHECK(std::ssize(all.lines_after("[TavliRules ")) == count);
  CHECK(std::ssize(all.lines_after("[FEN ")) == count);
  const Ran checked = sandbox.run("check " + sandbox.file("all.pdn", all.out));
  CHECK(checked.err.empty());
  CHECK(std::ranges::count(checked.out, '\n') == count);
  CHECK(sandbox.run("puzzles --export --rules head").lines_after("[FEN ").size() == 300);
}

TEST_CASE(
    "The puzzles command starts a set, or the set-ups of a file with their solutions hidden") {
  const Sandbox sandbox;
  CHECK(sandbox.run("puzzles").says("(Dama 8x8 · greek, level 1)"));
  CHECK(sandbox.run("puzzles fevga").says("Roll: "));
  CHECK(sandbox.run("puzzles --rules head").says("Roll: "));
  const std::string file =
      sandbox.file("one.pdn",
                   "[TavliRules \"greek 8x8\"]\n[FEN \"W:We1,g1,f2,e3:Be5,g5,a7,h6\"]\n{The key is "
                   "e3-f4.} 1. e3-f4 {A gift} e5xg3 2. f2xh4xf6 *\n");
  CHECK_FALSE(sandbox.run("puzzles " + file).says("e3-f4"));
  const Ran solved = sandbox.run("puzzles " + file, "e3-f4;f2xf6;next");
  CHECK(solved.says("The key is e3-f4."));
  CHECK(solved.says("A gift. Find the next move."));
  CHECK(solved.says("That was the last set-up in the file."));
}

TEST_CASE("The puzzles command names what it cannot do") {
  const Sandbox sandbox;
  const Ran no_set = sandbox.run("puzzles --rules russian");
  CHECK(no_set.status == 2);
  CHECK(no_set.complains("--rules international --size 10"));
  const std::string game = sandbox.file("game.pdn", "1. c3-d4 *\n");
  CHECK(sandbox.run("puzzles " + game).status == 1);
  CHECK(sandbox.run("puzzles " + game).complains("FEN"));
  CHECK(sandbox.run("puzzles --export " + game).status == 2);
}

}  // namespace tavli::test
