#include <string>

#include <fmt/format.h>

#include "app/sandbox.hpp"
#include "core/random.hpp"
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

TEST_CASE("hub introduces itself, answers pings and ignores what it does not know", "[threads]") {
  const Ran ran = Sandbox().run("hub", "hub;dance with=\"two words\";;init;ping;quit;ping");
  CHECK(ran.status == 0);
  CHECK(ran.out.starts_with("id name=Tavli version="));
  CHECK(ran.says("param name=variant value=normal type=enum"));
  CHECK(ran.out.ends_with("\nwait\nready\npong\n"));
}

TEST_CASE("hub gives the values of its parameters as they have been set", "[threads]") {
  const Ran ran =
      Sandbox().run("hub", "set-param name=variant value=greek;set-param name=threads value=2;hub");
  CHECK(ran.says("param name=variant value=greek "));
  CHECK(ran.says("param name=threads value=2 "));
}

TEST_CASE("hub writes a capture as its two ends and its victims", "[threads]") {
  const std::string position = hub_position('W', {{46, 'w'}, {41, 'b'}, {32, 'b'}, {1, 'b'}});
  CHECK(hub_search(position).says("\ndone move=46x28x32x41"));
}

TEST_CASE("hub plays the moves after a position, with victims in any order", "[threads]") {
  const std::string position =
      hub_position('W', {{46, 'w'}, {41, 'b'}, {32, 'b'}, {23, 'b'}, {19, 'b'}});
  CHECK(hub_search(position + " moves=\"46x28x41x32\"").says("done move=23x32x28"));
}

TEST_CASE("hub plays the variant that is set", "[threads]") {
  const std::string position = hub_position('W', {{46, 'W'}, {37, 'b'}, {1, 'b'}});
  const std::string greek = "set-param name=variant value=greek;init;";
  CHECK(hub_search(greek + position).says("done move=46x32x37"));
  // A GUI may send its settings again after the position.
  CHECK(hub_search(greek + position + ";set-param name=variant value=greek")
            .says("done move=46x32x37"));
}

TEST_CASE("hub keeps to a depth or a number of nodes, until another level is given", "[threads]") {
  const Ran deep = hub_search("level depth=3;go think;pos moves=32-28");
  CHECK(deep.lines_after("done move=").size() == 2);
  CHECK(deep.says("info depth=3 "));
  CHECK_FALSE(deep.says("info depth=4 "));
  CHECK(hub_search("level depth=1;go think;level nodes=5000").says(" nodes=5000 "));
}

TEST_CASE("hub answers once to a search that is stopped, or whose pondered move is played",
          "[threads]") {
  for (const char* commands :
       {"level infinite;go analyze;ping;stop", "go ponder;ping;stop",
        "level depth=2;go ponder;ping;ponder-hit;new-game",
        "set-param name=threads value=2;level time=60 inc=1;go think;ping"}) {
    const Ran ran = Sandbox().run("hub", commands);
    CHECK(ran.says("pong"));
    CHECK(ran.lines_after("done move=").size() == 1);
  }
}

TEST_CASE("hub still moves when its clock is below zero", "[threads]") {
  const Ran ran = hub_search("level time=-0.5 inc=0");
  CHECK(ran.says("done move="));
  CHECK_FALSE(ran.says("error"));
}

TEST_CASE("hub adds the increment to a clock below zero, and no more", "[threads]") {
  // Of the 50 ms that are left, all are kept for lag, so it stops at its first look at the time.
  const Lines reports = hub_search("level time=-99999.95 inc=100000").lines_after("info depth=");
  REQUIRE_FALSE(reports.empty());
  CHECK(std::stoi(reports.back()) < 20);
}

TEST_CASE("hub plays the pondered position, whatever was sent while it pondered", "[threads]") {
  const Ran ran = Sandbox().run("hub", "level depth=2;go ponder;pos pos=Wbb;ponder-hit;new-game");
  CHECK(ran.says("bad position"));
  CHECK(ran.lines_after("done move=").size() == 1);
}

TEST_CASE("hub hears ping, stop and quit while commands wait for a search", "[threads]") {
  for (const std::string waiting : {"new-game", "go think", "init"}) {
    for (const std::string ending : {"stop", "quit"}) {
      const Ran ran = Sandbox().run(
          "hub", fmt::format("level move-time=99999;go think;{};ping;{}", waiting, ending));
      CHECK(ran.out.find("pong") < ran.out.find("done"));
      CHECK(ran.lines_after("done move=").size() == (waiting == "go think" ? 2 : 1));
    }
  }
}

TEST_CASE("hub scores a forced win as 100 less a hundredth for each turn", "[threads]") {
  const std::string position = hub_position(
      'W', {{32, 'w'}, {37, 'w'}, {41, 'w'}, {46, 'w'}, {21, 'b'}, {23, 'b'}, {14, 'b'}});
  CHECK(hub_search(position).says("score=99.97 "));
  CHECK(hub_search(position + " moves=32-27").says("score=-99.98 "));
}

TEST_CASE("hub answers every ping and every go once, in any sequence of commands", "[threads]") {
  const Lines commands = split(
      "hub;init;new-game;ping;stop;ponder-hit;go think;go ponder;go analyze;go;pos;pos pos=Wbb;"
      "pos moves=32-28;pos moves=\"32-28 19-23\";pos moves=1-2;level depth=2;level nodes=0;"
      "level infinite;level time=-1 inc=1e308 moves=-3;level move-time=0.001;level time=x;"
      "set-param name=variant value=greek;set-param name=variant value=normal;"
      "set-param name=threads value=2;set-param name=threads value=1;set-param;=\";" +
          hub_position('B', {{46, 'w'}}) + ';' + hub_position('W', {{46, 'W'}, {4, 'B'}}),
      ';');
  Random random(13);
  for (int session = 0; session < 40; ++session) {
    std::string input;
    std::size_t pings = 0;
    std::size_t searches = 0;
    for (int count = 0; count < 30; ++count) {
      const std::string& command = commands[random.below(commands.size())];
      pings += command == "ping" ? 1 : 0;
      searches += command.starts_with("go") ? 1 : 0;
      input += command + ';';
    }
    const Ran ran = Sandbox().run("hub", input + "quit");
    CAPTURE(input, ran.out);
    CHECK(ran.status == 0);
    CHECK(ran.lines_after("pong").size() == pings);
    CHECK(ran.lines_after("done").size() == searches);
  }
}

TEST_CASE("hub reports bad input, and searches no stale position after it", "[threads]") {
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
