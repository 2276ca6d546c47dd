#include <string>

#include "fevga/board.hpp"
#include "support/catch.hpp"

namespace tavli::test {
namespace {

/// The position as it is written back, or why it is refused.
std::string reread(std::string_view position) {
  const auto state = fevga_variant("head").read_position(position);
  return state ? (*state)->position_text() : describe(state.error());
}

}  // namespace

TEST_CASE("A position is written with its points descending") {
  CHECK(reread("B:W24x14,13:B24x15") == "B:W24x14,13:B24x15");
  CHECK(reread(" b:b24x15:w13, 24X7, 24x7. ") == "B:W24x14,13:B24x15");
}

TEST_CASE("Checkers that are not listed are borne off") {
  const Board board("head", "B:W:B24x15", "2-1");
  CHECK(fevga::checkers_at(board.state(), Side::white, place(0)) == 15);
  CHECK(board.state().outcome() == Outcome{Side::white, Ending::borne_off, Stake::doubled});
}

TEST_CASE("A Fevga position that cannot exist is refused with its cause") {
  CHECK(reread("W:W25:B24") == "There is no point 25: they run from 1 to 24.");
  CHECK(reread("W:W0:B24") == "There is no point 0: they run from 1 to 24.");
  CHECK(reread("W:W12:B24") == "Both colours are on one point: White's 12 is Black's 24.");
  CHECK(reread("W:W24:B24x15,3") == "Black has 16 checkers, but a side has only 15.");
  CHECK(reread("W:W:B") == "The board is empty, but only one side can have borne off all 15.");
}

TEST_CASE("Text that is no position is refused with an example") {
  const auto* text = GENERATE("", "W", "W:W24", "X:W24:B24", "W:W24:W23", "W:W24x:B24",
                              "W:W24x0:B24", "W:W24:B24:", "W:W99999999999:B24");
  CHECK(reread(text) == "A Fevga position is written like B:W24x14,13:B24x15.");
}

TEST_CASE("A move is written one step a die") {
  const auto written = [](const Board& board) { return board.state().turn_text(board.turn()); };
  CHECK(written(Board("head", fevga_start, "6-5").step(24, 18).step(18, 13)) == "24/18 18/13");
  CHECK(written(Board("head", "W:W3:B24", "6-5").step(3, 0)) == "3/off");
  CHECK(written(Board("head", "W:W20:B5,4", "4-3")) == "pass");
}

TEST_CASE("A move is read in its short forms too") {
  const auto* move = GENERATE("24/18 18/13", "24/19, 19/13", "24/13", "24-13", "24/18/13");
  CHECK(Board("head", fevga_start, "6-5").play(move) == "B:W24x14,13:B24x15");
}

TEST_CASE("Repeats and bearing off are read") {
  CHECK(Board("head", fevga_start, "6-6").play("24/18(2)") == "B:W24x13,18x2:B24x15");
  CHECK(Board("head", "W:W6,3,1:B24", "6-3").play("6/OFF 3/0") == "B:W1:B24");
  CHECK(Board("head", "W:W6,1:B24", "4-2").play("6/off") == "B:W1:B24");
  CHECK(Board("head", "W:W8,1:B24", "6-2").play("8/off") == "B:W1:B24");
}

TEST_CASE("Text that is no move is refused with an example") {
  const auto* move = GENERATE("", "24", "24/", "/13", "24/18(", "24/18(0)", "pass 24/18", "e2-e4");
  CHECK(Board("head", fevga_start, "6-5").play(move) ==
        "A move is written like 24/18 18/13, 24/13, 3/off or pass.");
}

}  // namespace tavli::test
