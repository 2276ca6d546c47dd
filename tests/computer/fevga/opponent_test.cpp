#include "computer/fevga/opponent.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include <tavli/fevga/fevga.hpp>

#include "core/match.hpp"
#include "support/catch.hpp"

namespace tavli::computer::fevga {
namespace {

constexpr std::array all_levels{Level::beginner, Level::casual, Level::club, Level::strong,
                                Level::master};
constexpr std::string_view middle_game = "W:W24x6,23,22,21,20,17,10,9,8,3:B24x9,23,19,18,17,16,14";

const Variant& head_rules() { return *tavli::fevga::variants().front(); }

Situation situation_of(std::string_view position, Roll roll) {
  return {*head_rules().read_position(position), roll};
}

/// A fixed amount of work, so that no test depends on the clock.
Effort fixed_effort(Level level, std::uint64_t nodes = 40'000) {
  return {.level = level, .nodes = nodes};
}

std::string result_of(const Situation& situation, const Effort& effort) {
  const Turn turn = make_opponent(head_rules())->choose(situation, effort, {});
  return situation.state->after(turn)->position_text();
}

Judgement judgement_of(const Situation& situation, std::string_view move) {
  const Turn played = *read_turn(*situation.state, move, situation.roll);
  return make_opponent(head_rules())->judge(situation, played, {});
}

bool is_legal(const Situation& situation, const Turn& turn) {
  return std::ranges::count(situation.state->turns(situation.roll), turn) == 1;
}

Match play_out(const Variant& variant, Seed seed, BySide<Level> levels) {
  const auto opponent = make_opponent(variant);
  Match match({.variant = &variant, .seed = seed});
  while (match.phase() == Phase::turn) {
    const Situation situation = match.situation();
    Effort effort = fixed_effort(levels[situation.state->to_move()], 1000);
    effort.variety = match.game().turns().size();
    const Turn turn = opponent->choose(situation, effort, {});
    REQUIRE(is_legal(situation, turn));
    match.play(turn);
  }
  return match;
}

}  // namespace

TEST_CASE("Every level plays legally under every rule set, and a seed gives each the same rolls") {
  for (const Variant* variant : tavli::fevga::variants()) {
    std::vector<Roll> first_rolls;
    for (const Level level : all_levels) {
      const std::vector<Roll> rolls = play_out(*variant, Seed{5}, {{level, level}}).round().rolls;
      if (first_rolls.empty()) first_rolls = rolls;
      const auto shared = std::min(std::ssize(rolls), std::ssize(first_rolls));
      CHECK(std::equal(rolls.begin(), rolls.begin() + shared, first_rolls.begin()));
    }
  }
}

TEST_CASE("The top level beats the bottom one under every rule set", "[long]") {
  for (const Variant* variant : tavli::fevga::variants()) {
    int wins = 0;
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
      for (const Side master : both_sides) {
        BySide<Level> levels{{Level::beginner, Level::beginner}};
        levels[master] = Level::master;
        wins += play_out(*variant, Seed{seed}, levels).game().outcome()->winner == master ? 1 : 0;
      }
    }
    // Each plays both sides of the same dice. An equal player wins 20 of 24 once in 1,300 tries.
    CAPTURE(variant->info().rules);
    CHECK(wins >= 20);
  }
}

TEST_CASE("Every level bears off briskly, even when the game is decided") {
  for (const Level level : all_levels) {
    const Effort effort = fixed_effort(level);
    CHECK(result_of(situation_of("W:W6,1:B24x15", {6, 1}), effort) == "B:W:B24x15");
    CHECK(result_of(situation_of("W:W6,5,2,1:B12x14", {2, 1}), effort) == "B:W6,5:B12x14");
    CHECK(result_of(situation_of("W:W6x5,5x5,2,1:B1", {2, 1}), effort) == "B:W6x5,5x5:B1");
  }
}

TEST_CASE("With a double as good as won it bears off, though the other side is still behind it") {
  const Situation situation = situation_of("W:W6x2,5x2,4x2,1:B24x10,23x5", {4, 1});
  for (const Level level : all_levels)
    CHECK(result_of(situation, fixed_effort(level)) == "B:W6x2,5x2,4:B24x10,23x5");
}

TEST_CASE("Bearing off, it plays for the double rather than for the fewest rolls on average") {
  // A separate exact solver gives 6/3 6/4 8.71% of doubles, and 6/3 4/2 4.68%.
  const Situation chase = situation_of("W:W6x2,4x2:B9,8,6,1x12", {3, 2});
  for (const Level level : all_levels)
    CHECK(result_of(chase, fixed_effort(level)) == "B:W4x3,3:B9,8,6,1x12");
  CHECK(std::abs(judgement_of(chase, "6/3 4/2").cost - 0.02) < 0.002);
}

TEST_CASE("Of plays that are equally good, it takes the one that bears off more") {
  for (const Level level : all_levels) {
    const Effort effort = fixed_effort(level);
    // Any roll finishes after either play.
    CHECK(result_of(situation_of("W:W5,2:B4,2", {4, 1}), effort) == "B:W2:B4,2");
    CHECK(result_of(situation_of("W:W5,2:B7,2x14", {4, 1}), effort) == "B:W2:B7,2x14");
    // The game is lost, and the double could still be saved next turn.
    CHECK(result_of(situation_of("W:W9,6x5,5x2,4,2,1x5:B1x5", {5, 3}), effort) ==
          "B:W6x6,5,4,2,1x5:B1x5");
  }
}

TEST_CASE("It saves the double when it can") {
  CHECK(result_of(situation_of("W:W7,6x13,3:B1", {3, 1}), fixed_effort(Level::master)) ==
        "B:W6x14:B1");
}

TEST_CASE("To save the double it leaves one checker outside rather than two") {
  // With two outside, only a double would take one off next turn.
  const Situation late = situation_of("W:W10x2,7x2,5x2,4x6,2,1x2:B3,1x2", {3, 3});
  for (const Level level : all_levels)
    CHECK(result_of(late, fixed_effort(level)) == "B:W10,5x2,4x9,2,1x2:B3,1x2");
  CHECK(judgement_of(late, "10/4 10/4").cost > 0.15);
}

TEST_CASE("In a close race the review finds a play that is better than coming home at once") {
  // A separate exact solver gives 7/4 28.8%, and bringing both home 23.8%.
  const Situation race = situation_of("W:W8,7,3x4,2x4,1x5:B4x3,3x4,2x4,1x4", {2, 1});
  CHECK(std::abs(judgement_of(race, "8/6 7/6").cost - 0.05) < 0.005);
}

TEST_CASE("It closes a prime in front of the opposing head") {
  const Situation situation = situation_of("W:W24x6,18,14,13,11,10,9,8,7,3:B24x12,17,10,9", {5, 3});
  const Turn turn = make_opponent(head_rules())->choose(situation, fixed_effort(Level::master), {});
  const StatePtr next = situation.state->after(turn);
  for (int point = 6; point <= 11; ++point) {
    CHECK(tavli::fevga::checkers_at(*next, Side::white, place(point)) > 0);
  }
}

TEST_CASE("It plays to the score") {
  const auto opponent = make_opponent(head_rules());
  const Match match = play_out(head_rules(), Seed{2}, {{Level::club, Level::club}});
  int differences = 0;
  for (std::size_t turn = 0; turn < match.game().turns().size(); ++turn) {
    Situation situation = match.situation_at(0, turn);
    const Turn for_points = opponent->choose(situation, fixed_effort(Level::master, 1), {});
    situation.points_needed = {{1, 1}};
    const Turn for_the_win = opponent->choose(situation, fixed_effort(Level::master, 1), {});
    if (for_points == for_the_win) continue;
    ++differences;
    // With one point enough for both, a play costs its winning chances and nothing else.
    const Judgement judgement = opponent->judge(situation, for_points, {});
    const double gain = judgement.chance_after_best - judgement.chance_after_played;
    CHECK(std::abs(judgement.cost - gain) < 1e-6);
  }
  CHECK(differences > 0);
}

TEST_CASE("More threads give the same play") {
  const Situation situation = situation_of(middle_game, {5, 3});
  Effort effort = fixed_effort(Level::master, 250'000);
  const std::string alone = result_of(situation, effort);
  effort.threads = 3;
  CHECK(result_of(situation, effort) == alone);
}

TEST_CASE("Stopped or out of time, it still answers legally") {
  const Situation situation = situation_of(middle_game, {1, 1});
  const auto opponent = make_opponent(head_rules());
  std::stop_source source;
  source.request_stop();
  const Turn turn =
      opponent->choose(situation, {.time = std::chrono::hours(1)}, source.get_token());
  CHECK(is_legal(situation, turn));
  CHECK(is_legal(situation, opponent->judge(situation, turn, source.get_token()).best));
  CHECK(is_legal(situation, opponent->choose(situation, {.time = std::chrono::seconds(0)}, {})));
}

TEST_CASE("A planted blunder is judged by what it gave away") {
  // Black needs two rolls unless it throws a double. White could leave two on the 2, which any
  // roll without a single 1 takes off, but leaves three checkers, which need a double.
  const Situation situation = situation_of("W:W2x3,1:B1x4", {2, 1});
  const Judgement judgement = judgement_of(situation, "2/1 2/off");
  CHECK(situation.state->after(judgement.best)->position_text() == "B:W2x2:B1x4");
  CHECK(std::abs(judgement.chance_after_played - 30.0 / 36 * 6 / 36) < 1e-5);
  CHECK(std::abs(judgement.chance_after_best - 30.0 / 36 * 26 / 36) < 1e-5);
  CHECK(std::abs(judgement.cost - 30.0 / 36 * 20 / 36) < 1e-5);
}

TEST_CASE("A forced play costs nothing, whatever the order of its steps") {
  const Situation situation = situation_of("W:W24x15:B24x15", {5, 6});
  CHECK(judgement_of(situation, "24/18/13").cost == 0);
  CHECK(judgement_of(situation, "24/19/13").cost == 0);
  CHECK(judgement_of(situation_of("W:W20:B5,4", {4, 3}), "pass").cost == 0);
}

TEST_CASE("Luck averages zero over the 21 rolls") {
  const auto opponent = make_opponent(head_rules());
  double sum = 0;
  double spread = 0;
  for (const Roll roll : all_rolls) {
    const Situation situation = situation_of("W:W24x13,18,9:B24x13,19,10", roll);
    const double luck = opponent->judge(situation, situation.state->turns(roll).back(), {}).luck;
    sum += roll.ways() * luck;
    spread += std::abs(luck);
  }
  CHECK(std::abs(sum) < 1e-12);
  CHECK(spread > 0.1);
}

TEST_CASE("A double that wins on the last roll is five sixths luck") {
  CHECK(std::abs(judgement_of(situation_of("W:W1x4:B1", {3, 3}), "1/off(4)").luck - 5.0 / 6) <
        1e-6);
}

}  // namespace tavli::computer::fevga
