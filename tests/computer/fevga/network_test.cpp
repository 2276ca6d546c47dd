#include "computer/fevga/network.hpp"

#include <cmath>
#include <vector>

#include "computer/fevga/evaluator.hpp"
#include "core/random.hpp"
#include "fevga/movegen.hpp"
#include "fevga/notation.hpp"
#include "support/catch.hpp"

namespace tavli::computer::fevga {
namespace {

std::vector<Position> random_games(const Rules& rules, int games) {
  Random random(3);
  std::vector<Position> positions;
  PlayList plays;
  for (int game = 0; game < games; ++game) {
    for (Position position = starting_position(Side::white); !position.is_over();) {
      positions.push_back(position);
      list_plays(rules, position, all_rolls[random.below(all_rolls.size())], plays);
      position = after(position, plays[random.below(plays.size())]);
    }
  }
  return positions;
}

Chances alone(Predictor& predictor, const Position& position) {
  Chances chances;
  predictor.predict({&position, 1}, {&chances, 1});
  return chances;
}

Chances afresh(const Network& network, const Position& position,
               Instructions instructions = best_instructions()) {
  Predictor predictor(network, instructions);
  return alone(predictor, position);
}

FeatureFields fields_of(std::string_view position) {
  return std::bit_cast<FeatureFields>(features_of(*parse_position(position)));
}

}  // namespace

TEST_CASE("The features see a wall, and what it does to mobility") {
  // Black holds White's 21 to 18, and 12.
  const SideFeatures white = fields_of("W:W24x12,22,9x2:B24x11,9,8,7,6").mover;
  using Dice = std::array<std::uint8_t, die_faces>;
  CHECK(white.longest_wall == 4);
  CHECK(white.behind_wall == 13);
  CHECK(white.walls[21 - 2] == 3);
  CHECK(white.blocked_dice.back() == 4);
  CHECK(white.sources == Dice{2, 2, 1, 1, 2, 2});
  CHECK(white.spare_moves == Dice{4, 3, 2, 2, 1, 1});
  CHECK(white.rearmost == 24);
  CHECK(white.foremost == 9);
}

TEST_CASE("A wall that every checker has passed is no wall") {
  CHECK(fields_of("W:W17x15:B24x11,9,8,7,6").mover.longest_wall == 0);
}

TEST_CASE("Vector and portable code agree to the bit, whatever they were shown before") {
  for (const Rules& rules : rule_sets) {
    const auto network = trained_network(rules);
    std::vector<Predictor> predictors;
    for (const Instructions each : usable_instructions()) predictors.emplace_back(*network, each);
    for (const Position& position : random_games(rules, 5)) {
      INFO(rules.name << " " << write_position(position));
      const Chances fresh = afresh(*network, position, Instructions::portable);
      for (Predictor& each : predictors) REQUIRE(alone(each, position) == fresh);
    }
  }
}

TEST_CASE("A batch of any size gives what its positions give alone") {
  const auto network = trained_network(rule_sets.front());
  const std::vector<Position> positions = random_games(rule_sets.front(), 3);
  for (const Instructions instructions : usable_instructions()) {
    Predictor predictor(*network, instructions);
    for (std::size_t size = 1; size <= batch_size; ++size) {
      const auto batch = std::span(positions).subspan(size * (size - 1) / 2, size);
      Batch<Chances> together;
      predictor.predict(batch, together);
      for (std::size_t i = 0; i < size; ++i) {
        REQUIRE(together[i] == afresh(*network, batch[i], Instructions::portable));
      }
    }
  }
}

TEST_CASE("Vector code sees long walls, and several, as the portable code does") {
  const auto network = trained_network(rule_sets.front());
  // Random games seldom build these: nine in a row, six twice, and two walls of three.
  for (const char* text :
       {"W:W24x13,22,2:B24x6,9,8,7,6,5,4,3,2,1", "W:W24x14,17:B24x3,23,22,21,20,19,11,10,9,8,7,6",
        "W:W24x10,17x5:B24x9,10,9,8,4,3,2"}) {
    const Position position = *parse_position(text);
    const Chances expected = afresh(*network, position, Instructions::portable);
    for (const Instructions each : usable_instructions()) {
      CHECK(afresh(*network, position, each) == expected);
    }
  }
}

TEST_CASE("Of two equal walls, the checkers behind that nearer to home are counted") {
  // Black holds White's 22 to 20, and 16 to 14.
  const SideFeatures white = fields_of("W:W24x10,17x4,3:B24x9,10,9,8,4,3,2").mover;
  CHECK(white.longest_wall == 3);
  CHECK(white.behind_wall == 14);
}

TEST_CASE("A side that has borne off a checker cannot lose double") {
  Predictor predictor(*trained_network(rule_sets.front()));
  CHECK(alone(predictor, *parse_position("W:W24x14:B3x5")).lose_double == 0);
  CHECK(alone(predictor, *parse_position("W:W24x15:B3x5")).lose_double > 0.9);
}

TEST_CASE("A lopsided game does not overflow the second layer") {
  // One unit of each layer is in use: 20, then 20 * 5, and log odds of 100 / 16 - 6.25, or even.
  constexpr int one = 1 << binary_places;
  const auto network = std::make_unique<Network>();
  network->first_bias[0] = 20 * one;
  network->second[0][0] = 5 * one;
  network->output[0][0] = one / 16;
  network->output_bias[0] = -25 * one / 4;
  CHECK(afresh(*network, starting_position(Side::white)).win == 0.5);
}

TEST_CASE("Every network knows a hopeless race") {
  for (const Rules& rules : rule_sets) {
    Predictor predictor(*trained_network(rules));
    CHECK(alone(predictor, *parse_position("W:W15x6,4,3,1x7:B5,4x3,2x5,1x5")).win < 0.01);
  }
}

TEST_CASE("Every network's chances before a roll are the average of those after it") {
  for (const Rules& rules : rule_sets) {
    Evaluator evaluator(rules, *trained_network(rules));
    Random random(5);
    constexpr int games = 4;
    constexpr int turns = 30;
    float gain = 0;
    for (int game = 0; game < games; ++game) {
      Position position = starting_position(Side::white);
      for (int turn = 0; turn < turns; ++turn) {
        gain -= evaluator.chances(position).win;
        for (const Roll roll : all_rolls) {
          gain += share_of(roll) * evaluator.best_play(position, roll, {}).chances.win;
        }
        const Roll thrown = all_rolls[random.below(all_rolls.size())];
        position = after(position, evaluator.best_play(position, thrown, {}).play);
      }
    }
    CAPTURE(rules.name);
    CHECK(std::abs(gain) / (games * turns) < 0.01F);
  }
}

TEST_CASE("A new rule set is played with the network for its rule on primes") {
  const Rules novel{"novel", Opening::roll_off, HeadRule::first_runs_alone,
                    PrimeRule::not_before_all};
  CHECK(trained_network(novel) == trained_network(rule_sets[2]));
}

TEST_CASE("A network survives its file") {
  const Weights weights = to_weights(*trained_network(rule_sets.front()));
  CHECK(to_weights(*to_network(decode_weights(encode_weights(weights), network_shape()))) ==
        weights);
  CHECK_THROWS(to_network({network_shape(), {1, 2, 3}}));
}

TEST_CASE("A double is worth nothing extra to a side that needs one point") {
  CHECK(match_stakes(1, 1, 0.25).double_win == 0);
  CHECK(match_stakes(1, 1, 0.25).double_loss == 0);
  // Needing one against two: a win takes the match, a loss leaves it even, a double loses it.
  CHECK(match_stakes(1, 2, 0.25).double_win == 0);
  CHECK(match_stakes(1, 2, 0.25).double_loss == 2);
  CHECK(match_stakes(2, 1, 0.25).double_win == 2);
  CHECK(std::abs(match_stakes(999, 999, 0.25).double_win - 1) < 0.1);
}

}  // namespace tavli::computer::fevga
