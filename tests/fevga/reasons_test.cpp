#include <set>
#include <string>

#include "core/unicode.hpp"
#include "fevga/board.hpp"
#include "support/catch.hpp"
#include "text/refusals.hpp"

namespace tavli::test {

TEST_CASE("A slip of the hand is named") {
  const Board board("head", fevga_start, "6-5");
  CHECK(board.play("20/14") == "You have no checker on point 20.");
  CHECK(board.play("12/6") == "Point 12 is held by Black.");
  CHECK(board.play("24/18 18/23") == "Checkers only move forward, from 24 down to 1.");
  CHECK(board.play("24/20") == "The dice that are left do not make 4.");
  CHECK(board.play("24/13 13/7") == "No die is left to play.");
  CHECK(board.play("30/24") == "There is no point 30: they run from 1 to 24.");
  CHECK(Board("head", "B:W:B24x15", "6-5").play("24/13") == "The game is over.");
}

TEST_CASE("The head rule is named") {
  CHECK(Board("head", fevga_start, "6-5").play("24/18 24/19") ==
        "Only one checker may leave the head each turn.");
  CHECK(Board("head", fevga_start, "3-3").play("24/21(3)") ==
        "Only two checkers may leave the head on this roll.");
  CHECK(Board("traditional", "W:W24x14,17:B24x15", "2-1").why_not(24) ==
        "The first checker runs alone until it is on 11 or lower.");
}

TEST_CASE("The points in the way are named") {
  CHECK(Board("head", fevga_start, "6-6").play("24/12") == "Point 12 is held by Black.");
  CHECK(Board("head", "W:W20,10:B5,4", "4-3").play("20/13") ==
        "Points 17 and 16 are held by Black.");
  CHECK(Board("head", "B:W11,10,9,8,7,6:B24,10", "6-5").why_not(24) ==
        "White's prime from 23 to 18 locks the checkers behind it.");
}

TEST_CASE("The rules of bearing off are named") {
  CHECK(Board("head", "W:W13,9,6:B24", "6-5").play("6/off") ==
        "No bearing off until all are home: 2 checkers are outside.");
  CHECK(Board("head", "W:W6,2:B24", "4-3").play("2/off") ==
        "A larger die bears off only from the highest point, now 6.");
  // The 3 would be blocked, but it is the 5 that is meant.
  CHECK(Board("head", "W:W6x3,5x5,4x4:B13x15", "5-3").play("4/off") ==
        "A larger die bears off only from the highest point, now 6.");
}

TEST_CASE("The limits on primes are named") {
  CHECK(Board("narde", "W:W24x9,11,10,9,8,7x2:B24x15", "2-1").why_not(7, 6) ==
        "No six in a row until Black has a checker past them.");
  CHECK(Board("traditional", "W:W24x10,23,22,21,20,3:B24x15", "5-2").play("24/19 24/22") ==
        "A turn may not end with all of points 24 to 19 held.");
  CHECK(Board("traditional", "W:W13x9,11,10,9,8,7,6:B24x15", "3-2").play("13/10 13/11") ==
        "You must leave Black a move when you can.");
}

TEST_CASE("The duty to play the dice is named") {
  CHECK(Board("head", fevga_start, "6-5").play("pass") ==
        "You cannot pass while a die can be played.");
  CHECK(Board("head", fevga_start, "6-5").play("24/18") ==
        "You must play both dice, since there is a way to.");
  CHECK(Board("head", "W:W24,8:B6x14,4", "6-2").why_not(8, 6) ==
        "You must play both dice, since there is a way to.");
  CHECK(Board("head", fevga_start, "5-5").play("24/14") ==
        "You must play the double 4 times, since there is a way to.");
  CHECK(Board("head", "W:W1x2:B24x15", "6-6").play("1/off") ==
        "You must play the double 2 times, since there is a way to.");
  CHECK(Board("head", "W:W4,1:B24x15", "2-2").play("4/2") ==
        "You must play the double 3 times, since there is a way to.");
  CHECK(Board("head", "W:W19:B24x15", "5-2").play("19/17") ==
        "Only one die can be played, so you must play the larger, the 5.");
}

TEST_CASE("Lost dice and seldom-seen rules are explained unasked") {
  CHECK(Board("head", fevga_start, "6-5").remark().empty());
  CHECK(Board("head", fevga_start, "6-6").remark() ==
        "On this roll, two checkers may leave the head.");
  CHECK(Board("head", "B:W11,10,9,8,7,6:B24x15", "6-5").remark() ==
        "No play: pass. White's prime from 23 to 18 locks the checkers behind it.");
  CHECK(Board("head", "W:W21:B24x15", "3-3").step(21, 18).step(18, 15).remark() ==
        "No more to play. Point 12 is held by Black.");
  CHECK(Board("traditional", "W:W24x14,18:B24x14,9", "6-6").remark() ==
        "No play: pass. The first checker is blocked, and the rest wait for it.");
}

TEST_CASE("A prime that holds a checker back is pointed out, though others can move") {
  CHECK(Board("head", "B:W11,10,9,8,7,6:B24,10", "2-1").remark() ==
        "White's prime from 23 to 18 locks the checkers behind it.");
  CHECK(Board("head", "B:W11,10,9,8,7:B24,10", "2-1").remark().empty());
  CHECK(Board("head", "B:W11,10,9,8,7,6:B17,10", "2-1").remark().empty());
}

TEST_CASE("The cause of lost dice fits a line too") {
  using fevga::Refusal;
  using Cause = Refusal::Cause;
  for (auto cause = static_cast<int>(Cause::head_limit);
       cause <= static_cast<int>(Cause::leaves_no_step); ++cause) {
    for (const auto language : {text::Language::english, text::Language::greek}) {
      for (const auto loss : {Refusal::Loss::rest_of_roll, Refusal::Loss::whole_roll}) {
        const std::string words = text::fevga::explain(
            language, {static_cast<Cause>(cause), Side::black, 23, 18, 15, loss});
        INFO(words);
        CHECK(to_utf32(words).size() <= 78);
      }
    }
  }
}

TEST_CASE("Every cause has its own words in each language, and they fit a line") {
  using Cause = fevga::Refusal::Cause;
  std::set<std::string> seen;
  for (int cause = 0; cause <= static_cast<int>(Cause::several_dice); ++cause) {
    for (const auto language : {text::Language::english, text::Language::greek}) {
      const std::string words =
          text::fevga::explain(language, {static_cast<Cause>(cause), Side::black, 23, 18, 15});
      INFO(words);
      CHECK(seen.insert(words).second);
      CHECK(to_utf32(words).size() <= 78);
    }
  }
}

TEST_CASE("Greek messages use the players' own words") {
  using text::Language;
  const auto in_greek = [](const Board& board, std::string_view move) {
    const auto turn = read_turn(board.state(), move, board.turn().roll);
    return text::fevga::explain(Language::greek, *turn.error().as<fevga::Refusal>());
  };
  CHECK(in_greek(Board("head", fevga_start, "6-5"), "24/18 24/19") ==
        "Μόνο ένα πούλι φεύγει από το κεφάλι σε κάθε ζαριά.");
  CHECK(in_greek(Board("traditional", fevga_start, "6-5"), "24/18 24/19").starts_with("Η μάνα"));
}

TEST_CASE("Dice and steps that cannot exist are refused, not followed") {
  const StatePtr start = fevga_variant("head").start({});
  CHECK(start->turns(Roll{40, 1}).empty());
  CHECK(start->next_steps({Roll{0, 3}}).empty());
  const Turn unstarted{Roll{6, 5}};
  CHECK(start->next_steps({Roll{6, 5}, {{place(200), place(194)}}}) ==
        start->next_steps(unstarted));
}

}  // namespace tavli::test
