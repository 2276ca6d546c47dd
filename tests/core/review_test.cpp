#include "core/review.hpp"

#include <cmath>

#include "core/matches.hpp"

using namespace tavli;
using namespace tavli::test;

namespace {

/// Finds that every turn costs the same, and that only White is lucky.
class FixedJudge final : public Opponent {
 public:
  explicit FixedJudge(double cost) : cost_(cost) {}

  Turn choose(const Situation& now, const Effort&, std::stop_token) override {
    return now.state->turns(now.roll).front();
  }
  Judgement judge(const Situation& now, const Turn&, std::stop_token stop) override {
    const double luck = now.roll && now.state->to_move() == Side::white ? 0.125 : 0;
    return {choose(now, {}, stop), 0.75 + cost_, 0.75, cost_, luck};
  }
  bool accepts_draw(const Situation&, Side) override { return false; }

 private:
  double cost_;
};

OpponentFactory judge_costing(double cost) {
  return [cost](const Variant&) { return std::make_unique<FixedJudge>(cost); };
}

Review review_costing(const Match& match, double cost) {
  return review_round(match, 0, judge_costing(cost)).value_or(Review{});
}

}  // namespace

TEST_CASE("Marks grow with the cost, and sooner with dice") {
  CHECK(mark_for(0.049, Chance::none) == Mark::none);
  CHECK(mark_for(0.05, Chance::none) == Mark::inaccuracy);
  CHECK(mark_for(0.10, Chance::none) == Mark::mistake);
  CHECK(mark_for(0.20, Chance::none) == Mark::blunder);
  CHECK(mark_for(0.019, Chance::dice) == Mark::none);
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

TEST_CASE("No double is expected of the throw that wins a roll-off") {
  Match match(setup_of("narde"));
  play_any(match, 1);
  const DiceSummary dice =
      review_costing(match, 0).players[Side::white].dice.value_or(DiceSummary{});
  CHECK(dice.expected_doubles == 0);
  CHECK(dice.expected_pips == 7);
}

TEST_CASE("A review reports its progress, and can be stopped") {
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

TEST_CASE("A game with no turns has an empty review") {
  CHECK(review_round(Match(setup_of("greek")), 0, judge_costing(0)));
}
