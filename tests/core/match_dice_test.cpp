#include "core/matches.hpp"

using namespace tavli;
using namespace tavli::test;

// Seed 1 throws 4-2 6-2 4-1 4-3 in the first game and 4-4 in the second. Seed 3 throws 4-4 2-6 5-1
// 3-3.
namespace {

Match with_real_dice(std::string_view rules) {
  MatchSetup setup = setup_of(rules);
  setup.dice = DiceSource::manual;
  return Match(setup);
}

}  // namespace

TEST_CASE("Each turn takes the seed's next throw, and each game has throws of its own") {
  Match match(setup_of("head"));
  CHECK(roll_of(match) == "4-2");
  play_any(match, 1);
  CHECK(roll_of(match) == "6-2");
  match.resign(Side::white);
  CHECK(roll_of(match).empty());
  match.next_game();
  CHECK(roll_of(match) == "4-4");
}

TEST_CASE("In a roll-off ties are thrown again, and the higher side rolls afresh") {
  Match match(setup_of(GENERATE("narde", "traditional"), 3));
  CHECK((match.round().roll_off == std::vector<Roll>{{4, 4}, {2, 6}}));
  CHECK(match.game().state()->to_move() == Side::black);
  CHECK(roll_of(match) == "5-1");
  play_any(match, 1);
  CHECK(roll_of(match) == "3-3");
}

TEST_CASE("With real dice the roll-off can be retaken, and its winner can open with a double") {
  Match match = with_real_dice("narde");
  match.give_roll({2, 5});
  CHECK(match.phase() == Phase::roll);
  CHECK(match.undo());
  CHECK(match.phase() == Phase::roll_off);
  match.give_roll({5, 2});
  match.give_roll({6, 5});
  match.give_roll({6, 6});
  CHECK(match.game().state()->to_move() == Side::white);
  CHECK(roll_of(match) == "6-6");
  SECTION("until a turn is played") {
    CHECK(match.undo());
    CHECK(match.phase() == Phase::roll_off);
  }
  SECTION("but not while that would lose turns that can be played again") {
    play_moves(match, "24/18(2)");
    CHECK(match.undo());
    CHECK_FALSE(match.undo());
  }
}

TEST_CASE("The computer's clock stands until its real dice are typed, and a person's runs") {
  MatchSetup setup = setup_of("head");
  setup.dice = DiceSource::manual;
  setup.clocks = read_clocks("1+0").value();
  setup.players[Seat::second].computer = Level::club;
  Match match(setup);
  CHECK(match.time_to_flag());
  match.give_roll({6, 5});
  play_moves(match, "24/13");
  match.spend(std::chrono::minutes(2));
  CHECK(match.time_left(Seat::second) == std::chrono::minutes(1));
  match.give_roll({3, 1});
  CHECK(match.time_to_flag() == std::chrono::minutes(1));
}

TEST_CASE("A roll-off with the program's dice cannot be retaken") {
  CHECK_FALSE(Match(setup_of("narde")).undo());
}

TEST_CASE("The seed is told only once no game can follow") {
  MatchSetup setup = setup_of("head");
  Match series(setup);
  series.resign(Side::white);
  CHECK_FALSE(series.disclosed_seed());
  setup.length = 2;
  Match match(setup);
  CHECK_FALSE(match.disclosed_seed());
  match.resign(Side::white);
  CHECK((match.disclosed_seed() == Seed{1}));
}

TEST_CASE("Under first-roll=keep, the winner of the roll-off plays its dice") {
  Match match(setup_of("narde,first-roll=keep", 3));
  CHECK((match.round().roll_off == std::vector<Roll>{{4, 4}, {2, 6}}));
  CHECK(match.game().state()->to_move() == Side::black);
  CHECK(roll_of(match) == "6-2");
  play_any(match, 1);
  CHECK(roll_of(match) == "5-1");
}

TEST_CASE("Under the traditional rules the last winner starts, with no roll-off") {
  for (const Side winner : both_sides) {
    Match match(setup_of("traditional"));
    match.resign(other(winner));
    match.next_game();
    CHECK(match.game().state()->to_move() == winner);
    CHECK(roll_of(match) == "4-4");
  }
}

TEST_CASE("Undo keeps every roll, whatever is played instead") {
  Match match(setup_of("head"));
  play_any(match, 3);
  match.undo();
  CHECK(roll_of(match) == "4-1");
  play_moves(match, "24/23 23/19");
  CHECK(roll_of(match) == "4-3");
}

TEST_CASE("Seeded dice cannot be overruled") {
  Match match(setup_of("head"));
  match.give_roll({6, 6});
  CHECK(roll_of(match) == "4-2");
}

TEST_CASE("Real dice are waited for, and undo keeps them too") {
  Match match = with_real_dice("head");
  CHECK(match.phase() == Phase::roll);
  match.give_roll({5, 6});
  play_moves(match, "24/13");
  CHECK(match.phase() == Phase::roll);
  match.give_roll({2, 1});
  match.undo();
  CHECK(roll_of(match) == "6-5");
  play_moves(match, "24/19 19/13");
  CHECK(roll_of(match) == "2-1");
}

TEST_CASE("Correcting a mistyped roll drops the turn that was played with it") {
  Match match = with_real_dice("head");
  match.give_roll({6, 5});
  play_moves(match, "24/13");
  match.undo();
  match.give_roll({3, 1});
  CHECK(roll_of(match) == "3-1");
  CHECK_FALSE(match.redo());
}

TEST_CASE("A roll-off with real dice can be tied, and corrected") {
  Match match = with_real_dice("narde,first-roll=keep");
  match.give_roll({3, 3});
  CHECK(match.phase() == Phase::roll_off);
  match.give_roll({2, 5});
  CHECK(match.game().state()->to_move() == Side::black);
  match.give_roll({5, 2});
  CHECK(match.game().state()->to_move() == Side::white);
  CHECK((match.round().roll_off == std::vector<Roll>{{3, 3}, {5, 2}}));
  match.give_roll({5, 5});
  CHECK(match.phase() == Phase::roll_off);
}
