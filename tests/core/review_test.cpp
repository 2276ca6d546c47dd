#include "core/review.hpp"

#include <cmath>
#include <stdexcept>

#include "core/matches.hpp"
#include "core/parallel.hpp"

using namespace tavli;
using namespace tavli::test;

namespace {

/// Finds that every turn costs the same, and that only White is lucky. A negative cost throws.
class FixedJudge final : public Opponent {
 public:
  explicit FixedJudge(double cost) : cost_(cost) {}

  Analysis analyse(const Situation& now, const AnalysisLimits& limits, const std::stop_token&,
                   const AnalysisProgress&) override {
    if (cost_ < 0) throw std::runtime_error("the judge is ill");
    return {{{.turn = now.state->turns(now.roll).back(), .chance = 0.75 + cost_},
             {.turn = limits.also.value_or(Turn{}), .chance = 0.75, .cost = cost_}}};
  }
  double luck(const Situation& now, const std::stop_token&) override {
    return now.roll && now.state->to_move() == Side::white ? 0.125 : 0;
  }

 private:
  double cost_;
};

/// White's turn gives 40% away. That is plain on Black's turn, but on White's only to a longer
/// look.
class ShortSightedJudge final : public Opponent {
  Analysis analyse(const Situation& now, const AnalysisLimits& limits, const std::stop_token&,
                   const AnalysisProgress&) override {
    const Turn other = now.state->turns({}).back();
    if (!limits.also) return {{{.turn = other}}};
    if (now.state->to_move() == Side::black) return {{{.turn = *limits.also, .chance = 0.9}}};
    if (limits.effort == 0) return {{{.turn = *limits.also}}};
    return {{{.turn = other}, {.turn = *limits.also, .chance = 0.1, .cost = 0.4}}};
  }
};

OpponentFactory judge_costing(double cost) {
  return [cost](const Variant&) { return std::make_unique<FixedJudge>(cost); };
}

Review review_costing(const Match& match, double cost) {
  return review_round(match, 0, judge_costing(cost)).value_or(Review{});
}

Review short_sighted_review(const Match& match) {
  const auto make_judge = [](const Variant&) { return std::make_unique<ShortSightedJudge>(); };
  return review_round(match, 0, make_judge).value_or(Review{});
}

}  // namespace

TEST_CASE("Marks grow with the cost, and sooner with dice") {
  // A cost counts as it is printed, in whole percent.
  CHECK(mark_for(0.044, Chance::none) == Mark::none);
  CHECK(mark_for(0.046, Chance::none) == Mark::inaccuracy);
  CHECK(mark_for(0.10, Chance::none) == Mark::mistake);
  CHECK(mark_for(0.20, Chance::none) == Mark::blunder);
  CHECK(mark_for(0.014, Chance::dice) == Mark::none);
  CHECK(mark_for(0.08, Chance::dice) == Mark::blunder);
}

TEST_CASE("A forced move is never marked, whatever the judge says") {
  Match match(setup_of("greek"));
  play_moves(match, "c3-d4,f6-e5,d4xf6");
  const Review review = review_costing(match, 0.25);
  REQUIRE(review.turns.size() == 3);
  CHECK(review.turns[1].mark == Mark::blunder);
  CHECK(review.turns[1].chance_of(Side::white) == 0.25);
  CHECK(review.turns[2].forced);
  CHECK(review.turns[2].mark == Mark::none);

  const PlayerSummary& white = review.players[Side::white];
  CHECK(white.choices == 1);
  CHECK(white.blunders == 1);
  CHECK(white.cost == 0.25);
  CHECK_FALSE(white.dice);
}

TEST_CASE("A fall that shows only on the next turn is charged to the turn that caused it") {
  Match match(setup_of("greek"));
  play_moves(match, "c3-d4,f6-e5");
  const Review review = short_sighted_review(match);
  CHECK(review.turns.at(0).mark == Mark::blunder);
  CHECK(review.turns.at(0).chance_of(Side::white) == 0.1);
  CHECK(review.turns.at(1).mark == Mark::none);
}

TEST_CASE("Such a fall is found on the last turn too") {
  Match match(setup_of("greek"));
  play_moves(match, "c3-d4");
  CHECK(short_sighted_review(match).turns.at(0).mark == Mark::blunder);
}

TEST_CASE("Choices in a decided game of Dama do not raise the level") {
  const auto white_in = [](std::string_view rules, double cost) {
    Match match(setup_of(rules));
    play_any(match, 24);
    // White gives that much away four times, and is then lost.
    std::vector<ReviewedTurn> turns;
    for (int index = 0; index < 24; ++index) {
      ReviewedTurn& turn = turns.emplace_back();
      turn.mover = index % 2 == 0 ? Side::white : Side::black;
      turn.judgement.cost = index < 8 ? cost : 0;
      turn.judgement.chance_after_best = index < 8 ? 0.5 : 0.02;
      turn.judgement.chance_after_played = turn.judgement.chance_after_best - turn.judgement.cost;
    }
    return review_of(match, 0, turns).players[Side::white];
  };
  const PlayerSummary dama = white_in("international", 0.2);
  CHECK(dama.choices == 12);
  CHECK(dama.skill.choices == 4);
  CHECK(level_of(dama) == Level::beginner);
  CHECK_FALSE(level_of(white_in("international", 0.02)));
  CHECK(white_in("head", 0.2).skill.choices == 12);
}

TEST_CASE("Luck, doubles and pips are summed apart from skill") {
  Match match(setup_of("head"));
  play_any(match, 5);  // White throws 4-2, 4-1 and 4-4.
  const DiceSummary dice =
      review_costing(match, 0).players[Side::white].dice.value_or(DiceSummary{});
  CHECK(dice.luck == 0.375);
  CHECK(dice.doubles == 1);
  CHECK(dice.pips == 27);
  CHECK(std::abs(dice.expected_doubles - 0.5) < 1e-9);
  CHECK(std::abs(dice.expected_pips - 24.5) < 1e-9);
}

TEST_CASE("No double is expected of a roll-off's throw, where that is the one played") {
  const auto first_dice = [](std::string_view rules) {
    Match match(setup_of(rules));
    play_any(match, 1);
    return review_costing(match, 0).players[Side::white].dice.value_or(DiceSummary{});
  };
  CHECK(first_dice("narde,first-roll=keep").expected_doubles == 0);
  CHECK(first_dice("narde,first-roll=keep").expected_pips == 7);
  CHECK(first_dice("narde").expected_doubles == 1.0 / 6);
}

TEST_CASE("A review reports its progress, and can be stopped", "[threads]") {
  Match match(setup_of("head"));
  play_any(match, 30);
  std::vector<std::size_t> reports;
  CHECK(review_round(match, 0, judge_costing(0), {}, [&](std::size_t n) { reports.push_back(n); }));
  CHECK(reports.size() == 30);
  CHECK(reports.back() == 30);

  std::stop_source stopper;
  reports.clear();
  CHECK_FALSE(review_round(match, 0, judge_costing(0), stopper.get_token(), [&](std::size_t n) {
    reports.push_back(n);
    stopper.request_stop();
  }));
  CHECK(reports.size() < 30);
}

TEST_CASE("An exception on any of a review's threads reaches its caller", "[threads]") {
  Match match(setup_of("head"));
  play_any(match, 30);
  CHECK_THROWS_AS(review_round(match, 0, judge_costing(-1)), std::runtime_error);

  // The first worker is the caller itself, so it waits until a helper has taken a task.
  std::atomic<bool> helped = false;
  const auto work = [&](std::size_t, std::size_t worker) {
    if (worker == 0) return helped.wait(false);
    helped = true;
    helped.notify_all();
    throw std::runtime_error("the helper is ill");
  };
  CHECK_THROWS_AS(share_out(2, 2, work), std::runtime_error);
}

TEST_CASE("A move gets a share of the clock, and never all that is left") {
  using namespace std::chrono_literals;
  CHECK(TimeLeft{300'100ms}.for_this_move() == 10s);
  CHECK(TimeLeft{63'100ms, 3s}.for_this_move() == 5s);
  CHECK(TimeLeft{10'100ms, 0s, 5}.for_this_move() == 2s);
  CHECK(TimeLeft{10'100ms, 0s, 1}.for_this_move() == 7s);
  CHECK(TimeLeft{200ms, 2s}.for_this_move() == 70ms);
  CHECK(TimeLeft{-5s, 2s}.for_this_move() == 1ms);
}

TEST_CASE("A game with no turns has an empty review") {
  CHECK(review_round(Match(setup_of("greek")), 0, judge_costing(0)));
}
