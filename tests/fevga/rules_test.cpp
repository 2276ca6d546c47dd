#include <vector>

#include "fevga/board.hpp"
#include "fevga/state.hpp"
#include "support/catch.hpp"

// The rules that every rule set shares. White's 12 is Black's 24, and White's 24 is Black's 12.
namespace tavli::test {

TEST_CASE("Each side starts with fifteen checkers on its head") {
  for (const Variant* variant : fevga::variants()) {
    CHECK(variant->start({})->position_text() == fevga_start);
    CHECK(fevga::checkers_at(*variant->start({}), Side::black, place(24)) == 15);
  }
}

TEST_CASE("The heads are in opposite corners, so the two numberings differ by twelve") {
  for (int point = 1; point <= 12; ++point) {
    CHECK(fevga::opposite(point) == point + 12);
    CHECK(fevga::opposite(point + 12) == point);
  }
  CHECK(Board("head", "W:W13:B24x15", "2-1").why_not(13, 12) == "Point 12 is held by Black.");
  CHECK(Board("head", "B:W24x15:B13", "2-1").why_not(13, 12) == "Point 12 is held by White.");
}

TEST_CASE("Each die moves one checker by its number") {
  CHECK(Board("head", "W:W22,20:B24x15", "4-1").results() ==
        Texts{"B:W19,18:B24x15", "B:W21,16:B24x15", "B:W20,17:B24x15", "B:W22,15:B24x15"});
}

TEST_CASE("One checker may use both dice only if it can touch down after the first") {
  CHECK(Board("head", "W:W20:B5", "4-3").next_steps() == Texts{"20/16"});
  CHECK(Board("head", "W:W20:B5", "4-3").results() == Texts{"B:W13:B5"});
  CHECK(Board("head", "W:W20:B5,4", "4-3").results() == Texts{"B:W20:B5,4"});
}

TEST_CASE("Doubles are played four times") {
  CHECK(Board("head", "W:W22:B24x15", "2-2").results() == Texts{"B:W14:B24x15"});
  const Board four("head", "W:W22x4:B24x15", "2-2");
  CHECK(four.play("22/20(4)") == "B:W20x4:B24x15");
  CHECK(four.state().dice_left(four.turn()) == std::vector{2, 2, 2, 2});
  CHECK(four.state().dice_left(four.step(22, 20).turn()) == std::vector{2, 2, 2});
}

TEST_CASE("A single checker holds a point, and nothing is ever hit") {
  const Board board("head", "W:W20,10:B5", "3-1");
  CHECK(board.next_steps() == Texts{"20/19", "10/9", "10/7"});
  CHECK(board.results() == Texts{"B:W16,10:B5", "B:W19,7:B5", "B:W20,6:B5"});
}

TEST_CASE("No roll passes a prime") {
  for (const Roll roll : all_rolls) {
    const Board board("head", "B:W11,10,9,8,7,6x10:B24x15", to_text(roll));
    CHECK(board.results() == Texts{"W:W11,10,9,8,7,6x10:B24x15"});
  }
}

TEST_CASE("A locked checker may move up to the prime") {
  CHECK(Board("head", "B:W8,7,6,5,4,3:B24", "2-1").results() == Texts{"W:W8,7,6,5,4,3:B21"});
}

TEST_CASE("A row is judged along the route of the side that it locks") {
  SECTION("3, 2, 1, 24, 23 and 22 are a prime") {
    CHECK(Board("head", "B:W24,23,22,3,2,1:B16", "6-5").why_not(16) ==
          "White's prime from 15 to 10 locks the checkers behind it.");
    CHECK_FALSE(Board("narde", "W:W24,23,22,4,2,1,20:B24x15", "6-1").accepts("4/3 20/14"));
  }
  SECTION("a run across 13 and 12 is not") {
    CHECK(Board("narde", "W:W22,16,14,13,12,11,10:B20x15", "3-1").accepts("16/15 22/19"));
  }
}

TEST_CASE("As many dice are played as can be") {
  // 8/6 would leave no six to play.
  const Board board("head", "W:W24,8:B6x14,4", "6-2");
  CHECK(board.next_steps() == Texts{"24/22", "8/2"});
  CHECK(board.results() == Texts{"B:W22,2:B6x14,4"});
  CHECK(Board("head", "W:W21:B24x15", "3-3").results() == Texts{"B:W15:B24x15"});
}

TEST_CASE("If either die can be played but not both, the larger is") {
  CHECK(Board("head", "W:W19:B24x15", "5-2").results() == Texts{"B:W14:B24x15"});
}

TEST_CASE("The smaller die is played when only it can be") {
  CHECK(Board("head", "W:W19:B24x14,2", "5-2").results() == Texts{"B:W17:B24x14,2"});
}

TEST_CASE("With no play, the turn passes") {
  const Board board("head", "W:W20:B5,4", "4-3");
  CHECK(board.next_steps().empty());
  CHECK(board.play("pass") == "B:W20:B5,4");
}

TEST_CASE("Bearing off begins once all are home, even within a turn") {
  const Board board("head", "W:W7,6x14:B24x15", "6-1");
  CHECK(board.next_steps() == Texts{"7/1", "7/6", "6/5"});
  CHECK(board.step(7, 6).next_steps() == Texts{"6/off"});
}

TEST_CASE("At home, a die bears off from its point or moves a checker") {
  CHECK(Board("head", "W:W6,3:B24x15", "3-3").next_steps() == Texts{"6/3", "3/off"});
}

TEST_CASE("A die larger than the highest occupied point bears off from that point") {
  CHECK(Board("head", "W:W4,2x2:B24x15", "6-5").next_steps() == Texts{"4/off"});
  CHECK(Board("head", "W:W4,2x2:B24x15", "6-5").results() == Texts{"B:W2:B24x15"});
  CHECK(Board("head", "W:W5,2:B24x15", "4-4").next_steps() == Texts{"5/1"});
}

TEST_CASE("The first to bear off all fifteen wins at once, even with a die to spare") {
  const Board board = Board("head", "W:W2:B6x14", "2-1").step(2, 0);
  CHECK(board.next_steps().empty());
  const StatePtr end = board.state().after(board.turn());
  CHECK(end->outcome() == Outcome{Side::white, Ending::borne_off, Stake::single});
  CHECK(end->turns(Roll{2, 1}).empty());
}

TEST_CASE("A win is double if the loser has borne off none") {
  const Board board = Board("head", "B:W1x15:B1", "2-1").step(1, 0);
  CHECK(board.state().after(board.turn())->outcome() ==
        Outcome{Side::black, Ending::borne_off, Stake::doubled});
}

TEST_CASE("Resigning concedes two points while the resigner has borne off none") {
  const Board board("head", "W:W6x15:B6x14", "2-1");
  CHECK(board.state().resignation_stake(Side::white) == Stake::doubled);
  CHECK(board.state().resignation_stake(Side::black) == Stake::single);
}

}  // namespace tavli::test
