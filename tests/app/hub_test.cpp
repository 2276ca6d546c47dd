#include <string>

#include "app/sandbox.hpp"
#include "support/catch.hpp"

namespace tavli::test {
namespace {

/// A `pos` line, with the pieces given by their squares.
std::string hub_position(char to_move, const std::vector<std::pair<int, char>>& pieces) {
  std::string squares(51, 'e');
  squares[0] = to_move;
  for (const auto& [square, piece] : pieces) squares[square] = piece;
  return "pos pos=" + squares;
}

/// The end of input would cut a search short, but a new game waits for it.
Ran hub_search(const std::string& commands) {
  return Sandbox().run("hub", commands + ";go think;new-game");
}

}  // namespace

TEST_CASE("hub introduces itself, answers pings and ignores what it does not know") {
  const Ran ran = Sandbox().run("hub", "hub;dance with=\"two words\";;init;ping;quit;ping");
  CHECK(ran.status == 0);
  CHECK(ran.out.starts_with("id name=Tavli version="));
  CHECK(ran.says("param name=variant value=normal type=enum"));
  CHECK(ran.out.ends_with("\nwait\nready\npong\n"));
}

TEST_CASE("hub writes a capture as its two ends and its victims") {
  const std::string position = hub_position('W', {{46, 'w'}, {41, 'b'}, {32, 'b'}, {1, 'b'}});
  CHECK(hub_search(position).says("\ndone move=46x28x32x41"));
}

TEST_CASE("hub plays the moves after a position, with victims in any order") {
  const std::string position =
      hub_position('W', {{46, 'w'}, {41, 'b'}, {32, 'b'}, {23, 'b'}, {19, 'b'}});
  CHECK(hub_search(position + " moves=\"46x28x41x32\"").says("done move=23x32x28"));
}

TEST_CASE("hub plays the variant that is set") {
  const std::string position = hub_position('W', {{46, 'W'}, {37, 'b'}, {1, 'b'}});
  const std::string greek = "set-param name=variant value=greek;init;";
  CHECK(hub_search(greek + position).says("done move=46x32x37"));
}

TEST_CASE("hub keeps to a depth or a number of nodes, until another level is given") {
  const Ran deep = hub_search("level depth=3;go think;pos moves=32-28");
  CHECK(deep.lines_after("done move=").size() == 2);
  CHECK(deep.says("info depth=3 "));
  CHECK_FALSE(deep.says("info depth=4 "));
  CHECK(hub_search("level depth=1;go think;level nodes=5000").says(" nodes=5000 "));
}

TEST_CASE("hub answers once to a search that is stopped, or whose pondered move is played") {
  for (const char* commands :
       {"level infinite;go analyze;ping;stop", "go ponder;ping;stop",
        "level depth=2;go ponder;ping;ponder-hit;new-game",
        "set-param name=threads value=2;level time=60 inc=1;go think;ping"}) {
    const Ran ran = Sandbox().run("hub", commands);
    CHECK(ran.says("pong"));
    CHECK(ran.lines_after("done move=").size() == 1);
  }
}

TEST_CASE("hub still moves when its clock is below zero") {
  const Ran ran = hub_search("level time=-0.5 inc=0");
  CHECK(ran.says("done move="));
  CHECK_FALSE(ran.says("error"));
}

TEST_CASE("hub reports bad input, and searches no stale position after it") {
  CHECK(hub_search("pos pos=Wbb").out ==
        "error message=\"bad position\"\nerror message=\"no position with a legal move\"\ndone\n");
  CHECK(hub_search("pos moves=\"32-28 28-23\"").says("error message=\"illegal move 28-23\""));
  CHECK(hub_search(hub_position('B', {{46, 'w'}}))
            .says("error message=\"no position with a legal move\"\ndone"));
  CHECK(Sandbox().run("hub", "set-param name=variant value=frisian").says("no such variant"));
  CHECK(Sandbox().run("hub", "level depth=deep nodes=9").out ==
        "error message=\"bad level depth\"\n");
}

}  // namespace tavli::test
