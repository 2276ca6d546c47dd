#include <string_view>
#include <vector>

#include "fevga/board.hpp"
#include "support/catch.hpp"

namespace tavli::test {

TEST_CASE("The rule sets are listed with head first, and each says who starts") {
  using Listed = std::vector<std::pair<std::string_view, Opening>>;
  Listed listed;
  for (const Variant* variant : fevga::variants()) {
    listed.emplace_back(variant->info().rules, variant->info().opening);
  }
  CHECK(listed == Listed{{"head", Opening::fixed_side},
                         {"head-loose", Opening::fixed_side},
                         {"narde", Opening::roll_off},
                         {"traditional", Opening::last_winner}});
  CHECK(fevga_variant("head").start({})->to_move() == Side::white);
  CHECK(fevga_variant("narde").start(Side::black)->to_move() == Side::black);
}

TEST_CASE("head and narde: one checker leaves the head each turn") {
  const auto* rules = GENERATE("head", "narde");
  CHECK(Board(rules, fevga_start, "6-5").results() == Texts{"B:W24x14,13:B24x15"});
  CHECK(Board(rules, fevga_start, "5-5").results() == Texts{"B:W24x14,4:B24x15"});
  CHECK(Board(rules, fevga_start, "2-2").results() == Texts{"B:W24x14,16:B24x15"});
}

TEST_CASE("head and narde: two leave on a first turn with 6-6, 4-4 or 3-3") {
  const auto* rules = GENERATE("head", "narde");
  CHECK(Board(rules, fevga_start, "6-6").results() == Texts{"B:W24x13,18x2:B24x15"});
  CHECK(Board(rules, fevga_start, "4-4").results() == Texts{"B:W24x13,16x2:B24x15"});
  CHECK(Board(rules, fevga_start, "3-3").results() ==
        Texts{"B:W24x13,21,15:B24x15", "B:W24x13,18x2:B24x15"});
  CHECK_FALSE(Board(rules, "W:W24x14,21:B24x15", "6-6").accepts("24/18(2) 21/9"));
}

TEST_CASE("A player is on the first turn for as long as all fifteen are on the head") {
  CHECK(Board("head", "B:W24x10,5x5:B24x15", "6-6").results() == Texts{"W:W24x10,5x5:B24x13,18x2"});
}

TEST_CASE("head-loose: two leave on a first turn with any roll") {
  CHECK(Board("head-loose", fevga_start, "6-5").results() ==
        Texts{"B:W24x13,19,18:B24x15", "B:W24x14,13:B24x15"});
  CHECK_FALSE(Board("head-loose", fevga_start, "1-1").accepts("24/23(3) 23/22"));
}

TEST_CASE("head-loose: later, two leave only with 6-6, 4-4 or 3-3") {
  const auto* later = "W:W24x14,2:B24x15";
  CHECK(Board("head-loose", later, "6-6").accepts("24/18(2)"));
  CHECK(Board("head-loose", later, "4-4").accepts("24/16(2)"));
  CHECK(Board("head-loose", later, "3-3").accepts("24/18(2)"));
  CHECK_FALSE(Board("head-loose", later, "5-5").accepts("24/14(2)"));
  CHECK_FALSE(Board("head-loose", later, "6-5").accepts("24/18 24/19"));
}

TEST_CASE("head and head-loose: a prime may stand in front of all fifteen") {
  const auto* rules = GENERATE("head", "head-loose");
  CHECK(Board(rules, "W:W24x9,11,10,9,8,7x2:B24x15", "2-1").accepts("7/6 24/22"));
}

TEST_CASE("narde: a prime needs an opposing checker past it") {
  CHECK_FALSE(Board("narde", "W:W24x9,11,10,9,8,7x2:B24x15", "2-1").accepts("7/6 24/22"));
  CHECK(Board("narde", "W:W24x9,11,10,9,8,7x2:B24x14,17", "2-1").accepts("7/6 24/22"));
  SECTION("one that is borne off is past it") {
    CHECK(Board("narde", "W:W24x9,11,10,9,8,7x2:B24x14", "2-1").accepts("7/6 24/22"));
  }
}

TEST_CASE("narde: no step may make such a prime even in passing") {
  const Board board("narde", "W:W24x9,11,10,9,8,7x2:B24x15", "2-1");
  CHECK_FALSE(board.accepts("7/6 6/4"));
  CHECK(board.play("7/5 5/4") == "B:W24x9,11,10,9,8,7,4:B24x15");
}

TEST_CASE("traditional: the first checker runs alone until it is on 11 or lower") {
  CHECK(Board("traditional", fevga_start, "6-6").results() == Texts{"B:W24x14,18:B24x15"});
  CHECK(Board("traditional", "W:W24x14,13:B24x15", "4-3").next_steps() == Texts{"13/9", "13/10"});
}

TEST_CASE("traditional: its arrival frees the others within the turn") {
  const Board board("traditional", "W:W24x14,13:B24x15", "5-2");
  CHECK(board.step(13, 11).next_steps() == Texts{"24/19", "11/6"});
}

TEST_CASE("traditional: after that, any number may leave the head") {
  CHECK(Board("traditional", "W:W24x14,11:B24x15", "2-2").accepts("24/22(4)"));
}

TEST_CASE("traditional: a turn may not end with all of 24 to 19 held") {
  const Board board("traditional", "W:W24x10,23,22,21,20,3:B24x15", "5-2");
  CHECK_FALSE(board.accepts("24/19 24/22"));
  CHECK(board.accepts("24/19 19/17"));
}

TEST_CASE("traditional: the dice rules apply to the plays that this leaves") {
  // Black holds White's 18 to 13, so the only five is 24/19, and then no six can follow.
  const auto* position = "W:W24x10,23,22,21,20,3:B24x9,6,5,4,3,2,1";
  CHECK(Board("head", position, "6-5").next_steps() == Texts{"24/19"});
  CHECK(Board("traditional", position, "6-5").accepts("pass"));
}

TEST_CASE("traditional: the opponent is left a step if a play allows it") {
  const Board board("traditional", "W:W13x9,11,10,9,8,7,6:B24x15", "3-2");
  CHECK_FALSE(board.accepts("13/10 13/11"));
  CHECK(board.accepts("13/10 6/4"));
}

TEST_CASE("traditional: if no play leaves the opponent a step, any play stands") {
  // The six can only be 24/18, and one two cannot empty a point of the prime.
  const Board board("traditional", "W:W24,6x2,5x2,4x2,3x2,2x2,1x2:B19x15", "6-2");
  CHECK(board.accepts("24/18 6/4"));
  CHECK(board.accepts("24/16"));
}

}  // namespace tavli::test
