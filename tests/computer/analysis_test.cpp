#include <algorithm>
#include <array>
#include <cmath>

#include <tavli/dama/dama.hpp>
#include <tavli/fevga/fevga.hpp>

#include "computer/dama/opponent.hpp"
#include "computer/fevga/opponent.hpp"
#include "core/random.hpp"
#include "core/variant_list.hpp"
#include "dama/state.hpp"
#include "support/catch.hpp"

namespace tavli::test {
namespace {

/// A position of either game, with its player.
struct Study {
  Study(std::string_view rules, std::string_view position, std::optional<Roll> roll = {}) {
    const Variant& variant = *find_variant(roll ? fevga::variants() : dama::variants(), rules);
    situation = {position.empty() ? variant.start({}) : *variant.read_position(position), roll};
    player = (roll ? computer::fevga::make_opponent : computer::dama::make_opponent)(variant);
  }

  std::vector<RankedLine> lines(const AnalysisLimits& limits, const std::stop_token& stop = {},
                                const AnalysisProgress& progress = {}) const {
    return player->analyse(situation, limits, stop, progress).lines;
  }
  std::vector<Turn> turns() const { return situation.state->turns(situation.roll); }
  std::string text(const RankedLine& line) const { return situation.state->turn_text(line.turn); }

  Situation situation;
  std::unique_ptr<Opponent> player;
};

int pieces_in(const State& state) { return dama::count(dama::position_of(state).occupied()); }

std::array<Study, 2> both_games() {
  return {Study("greek", ""), Study("head", "W:W24x13,18,9:B24x13,19,10", Roll{5, 3})};
}

}  // namespace

TEST_CASE("An analysis ranks as many different lines as are asked for, deeper each time") {
  for (const Study& study : both_games()) {
    std::vector<int> depths;
    const auto lines = study.lines({.depth = 2, .lines = 3}, {}, [&](const Analysis& so_far) {
      CHECK(so_far.lines.size() == 3);
      depths.push_back(so_far.best().depth);
    });
    CHECK(depths == (study.situation.roll ? std::vector{0, 1, 2} : std::vector{1, 2}));
    REQUIRE(lines.size() == 3);
    CHECK(lines[0].cost == 0);
    CHECK(std::ranges::is_sorted(lines, {}, &RankedLine::cost));
    for (const RankedLine& line : lines) {
      CHECK(line.depth == 2);
      CHECK(std::ranges::count(lines, line.turn, &RankedLine::turn) == 1);
    }
    CHECK(study.lines({.depth = 1, .lines = 999}).size() == study.turns().size());
  }
}

TEST_CASE("A ranking at a low level has none of that level's errors") {
  for (const Study& study : both_games()) {
    AnalysisLimits limits{.depth = study.situation.roll ? 0 : 1, .lines = 999};
    const auto exact = study.lines(limits);
    for (const Level level : {Level::beginner, Level::casual, Level::club, Level::strong}) {
      limits.level = level;
      limits.variety = number(level);
      CHECK(study.lines(limits) == exact);
    }
  }
}

TEST_CASE("A line goes on past its depth with the capture that its chances count on") {
  // After c3-d4 Black may take two men by way of a1, or three by way of e1, where it is crowned.
  const std::string_view rules = GENERATE("greek", "greek,capture=optional");
  const Study study(rules, "W:Wc3,e3,g3,b2,d2:Bb6,d6,f6,e5,h6");
  const State& state = *study.situation.state;
  const Turn blunder = *read_turn(state, "c3-d4");
  const RankedLine line = study.lines({.depth = 1, .only = {blunder}}).front();
  REQUIRE(!line.continuation.empty());
  CHECK(state.after(blunder)->turn_text(line.continuation.front()) == "e5xc3xe1xh4");
}

TEST_CASE(
    "Where captures are optional, a line shows one that pays and leaves out one that does not") {
  const auto after = [](std::string_view position, std::string_view move) {
    const Study study("greek,capture=optional", position);
    const Turn turn = *read_turn(*study.situation.state, move);
    return study.lines({.depth = 1, .only = {turn}}).front().continuation.size();
  };
  // White can take the man back.
  CHECK(after("B:Wh6,c5,e3,b2,h2,a1,c1,e1,g1:Bb8,f8,h8,a7,g7,b6,f6,d4", "d4xf2") >= 1);
  // Whichever man takes d4, White then takes both.
  CHECK(after("W:Wa1,b2,e3,f2,g1:Bc5,e5,b8,d8,h8", "e3-d4") == 0);
}

TEST_CASE("A line in a solved ending says that it draws") {
  // A lone king cannot catch another that keeps off its diagonals.
  const RankedLine level = Study("greek", "W:WKa1:BKh6").lines({.depth = 1}).front();
  CHECK(level.is_drawn);
  CHECK(level.chance == 0.5);
  CHECK(!Study("greek", "W:WKa1:BKg7").lines({.depth = 1}).front().is_drawn);
  CHECK(!Study("greek", "").lines({.depth = 1}).front().is_drawn);
}

TEST_CASE("A line never ends where a capture is due", "[long]") {
  const int depth = GENERATE(1, 12);
  for (const Variant* variant : dama::variants()) {
    const auto player = computer::dama::make_opponent(*variant);
    Random random(2);
    for (StatePtr state = variant->start({}); pieces_in(*state) > 8 && !state->outcome();) {
      const AnalysisLimits limits{.nodes = 20'000, .depth = depth, .lines = 3};
      const auto lines = player->analyse({state}, limits, {}, {}).lines;
      for (const RankedLine& line : lines) {
        StatePtr end = state->after(line.turn);
        for (const Turn& turn : line.continuation) end = end->after(turn);
        INFO(variant->info().rules << " " << end->position_text());
        if (!end->outcome()) CHECK(end->pieces_taken(end->turns({}).front()) == 0);
      }
      state = state->after(lines[random.below(lines.size())].turn);
    }
  }
}

TEST_CASE("A fixed depth on one thread repeats exactly, whatever was searched before",
          "[threads]") {
  for (const Study& study : both_games()) {
    const AnalysisLimits limits{.depth = study.situation.roll ? 2 : 9, .lines = 2};
    const auto first = study.lines(limits);
    study.lines({.nodes = 50'000, .threads = 2});
    CHECK(study.lines(limits) == first);
  }
}

TEST_CASE("A review with more effort looks deeper") {
  for (const Study& study : both_games()) {
    CHECK(study.lines({.purpose = Purpose::review, .effort = 1}).front().depth >
          study.lines({.purpose = Purpose::review}).front().depth);
  }
}

TEST_CASE("An analysis can be held to some turns, or made to include one") {
  for (const Study& study : both_games()) {
    const Turn worst = study.lines({.depth = 1, .lines = 999}).back().turn;
    const auto only = study.lines({.depth = 1, .lines = 3, .only = {worst}});
    REQUIRE(only.size() == 1);
    CHECK(only[0].turn == worst);
    const auto also = study.lines({.depth = 1, .also = worst});
    REQUIRE(also.size() == 2);
    CHECK(also[1].turn == worst);
    CHECK(also[1].cost > 0);
  }
}

TEST_CASE("An analysis with no limit ends when it is stopped, and keeps its last whole depth") {
  for (const Study& study : both_games()) {
    std::stop_source source;
    const auto lines = study.lines({.lines = 3}, source.get_token(), [&](const Analysis& so_far) {
      if (so_far.best().depth == 2) source.request_stop();
    });
    REQUIRE(lines.size() == 3);
    CHECK(lines.back().depth >= 2);
  }
}

TEST_CASE("A combination is shown to its end, as a win in two") {
  const Study study("international", "W:W32,37,41,46:B21,23,14");
  const RankedLine best = study.lines({.depth = 6}).front();
  CHECK(study.text(best) == "32-27");
  CHECK(best.forced == ForcedWin{Side::white, 3});
  CHECK(best.forced.value_or(ForcedWin{}).moves() == 2);
  StatePtr state = study.situation.state->after(best.turn);
  for (const Turn& turn : best.continuation) state = state->after(turn);
  CHECK(state->outcome().value_or(Outcome{}).winner == Side::white);
}

TEST_CASE("A solved ending needs no depth to tell a loss from a draw", "[threads]") {
  // The king in the corner can only step onto the diagonal that the other king holds.
  for (const RankedLine& line : Study("russian", "B:WKa1:BKh8").lines({.depth = 1, .lines = 3})) {
    CHECK(line.forced.value_or(ForcedWin{Side::black}).winner == Side::white);
  }
  const RankedLine drawn = Study("russian", "W:WKc1,Kg1:BKh8").lines({}).front();
  CHECK_FALSE(drawn.forced);
  CHECK(std::abs(drawn.chance - 0.5) < 1e-9);
}

TEST_CASE("Fevga's lines give the chances of a double, and what missing it costs") {
  // Bearing off both wins double. After 2/1 1/off, Black's next roll surely takes one off.
  const auto lines = Study("head", "W:W2,1:B1x15", Roll{2, 1}).lines({.depth = 1, .lines = 2});
  REQUIRE(lines.size() == 2);
  CHECK(lines[0].forced == ForcedWin{Side::white, 1});
  CHECK(std::abs(lines[0].doubles.value_or(DoubleChances{}).win - 1) < 1e-5);
  CHECK(std::abs(lines[1].chance - 1) < 1e-5);
  CHECK(lines[1].doubles.value_or(DoubleChances{1, 1}).win < 1e-5);
  CHECK(std::abs(lines[1].cost - 0.5) < 1e-5);
}

TEST_CASE("A rollout finds a chance that can be counted, within its margin") {
  // White is left on the 7, and Black bears off in two rolls, or one with a double. White's one
  // roll takes it off with 7 pips or more: 21 throws, and 2-2 and 3-3.
  const Study study("head", "W:W10:B1x4", Roll{2, 1});
  const Analysis found =
      study.player->analyse(study.situation, {.depth = 0, .rollout = 4000}, {}, {});
  CHECK(found.games == 4000);
  const double margin = found.best().margins.value_or(Margins{}).chance;
  CHECK(std::abs(margin - 1.96 * std::sqrt(0.25 / 4000)) < 0.002);
  CHECK(std::abs(found.best().chance - 30.0 / 36 * 23 / 36) < 1.5 * margin);
}

TEST_CASE("A rollout is the same on any number of threads, and can be stopped", "[threads]") {
  const Study study("head", "W:W9,8,6x3:B10,7,5x3", Roll{5, 3});
  AnalysisLimits limits{.depth = 0, .lines = 3, .rollout = 100};
  const auto alone = study.lines(limits);
  CHECK(std::ranges::is_sorted(alone, {}, &RankedLine::cost));
  CHECK(alone.front().margins.value_or(Margins{1, 1}).cost == 0);
  limits.threads = 3;
  limits.rollout = 1'000'000;
  std::stop_source source;
  CHECK(alone == study.lines(limits, source.get_token(), [&](const Analysis& so_far) {
    if (so_far.games == 100) source.request_stop();
  }));
}

TEST_CASE("Where a double scores one point, missing it costs nothing") {
  const auto lines =
      Study("head,double=off", "W:W2,1:B1x15", Roll{2, 1}).lines({.depth = 1, .lines = 2});
  REQUIRE(lines.size() == 2);
  CHECK_FALSE(lines[0].doubles);
  CHECK(lines[1].cost < 1e-5);
}

TEST_CASE("Where capturing is optional, a sacrifice forces nothing, even at the horizon") {
  const char* const shot = "W:W32,37,41,46:B21,23,14";
  for (const int depth : {1, 2, 6}) {
    const auto score_of_shot = [&](std::string_view rules) {
      const Study study(rules, shot);
      const Turn turn = *read_turn(*study.situation.state, "32-27");
      return study.lines({.depth = depth, .only = {turn}}).front();
    };
    CHECK(score_of_shot("international").forced);
    CHECK_FALSE(score_of_shot("international,capture=optional").forced);
  }
}

TEST_CASE("The search knows the limits on the length of endings") {
  // A king and a man have five moves to beat a king, in which this man cannot even crown.
  CHECK(Study("russian", "W:WKc1,e1:BKb8").lines({.depth = 14}).front().score == 0);
  CHECK(Study("brazilian", "W:WKc1,e1:BKb8").lines({.depth = 14}).front().score == 0);
  CHECK(Study("greek", "W:WKc1,e1:BKb8").lines({.depth = 14}).front().score > 0);

  // The count goes on through a capture: Black takes on the last of its five moves.
  Study study("international", "W:WK46,K50:BK1");
  StatePtr& state = study.situation.state;
  for (const char* move : {"46-41", "1-6", "41-37", "6-1", "37-32", "1-6", "32-37", "6-1"}) {
    state = state->after(*read_turn(*state, move));
  }
  for (const RankedLine& line : study.lines({.depth = 4, .lines = 99})) {
    CHECK(line.continuation.size() <= 1);
    if (study.text(line) == "37-23") CHECK(line.score == 0);
  }
}

}  // namespace tavli::test
