#include "computer/fevga/search.hpp"

#include <algorithm>
#include <cmath>
#include <string_view>
#include <vector>

#include <tavli/fevga/fevga.hpp>

#include "fevga/state.hpp"
#include "support/catch.hpp"

namespace tavli::computer::fevga {
namespace {

/// The plays of a 2-1, after so many rounds of sampled dice.
std::vector<Candidate> sampled(std::string_view position_text, int rounds, int threads = 1) {
  const Variant& variant = *tavli::fevga::variants().front();
  const StatePtr state = *variant.read_position(position_text);
  const auto network = trained_network(rules_of(variant));
  Evaluator evaluator(rules_of(variant), *network);
  std::vector<Candidate> plays = evaluator.candidates(position_of(*state), {2, 1});
  Budget budget({});
  const Search search(evaluator, {}, budget, threads);
  for (Candidate& play : plays) play.chances = {};
  for (int round = 0; round < rounds; ++round) {
    REQUIRE(search.sample(position_of(*state), plays, round) == plays.size());
  }
  return plays;
}

float best_sampled(std::string_view position_text, int rounds) {
  float best = 0;
  for (const Candidate& play : sampled(position_text, rounds))
    best = std::max(best, play.chances.win);
  return best;
}

}  // namespace

TEST_CASE("A run of rolls is worth the mean of its later turns") {
  const Variant& variant = *tavli::fevga::variants().front();
  const StatePtr state = *variant.read_position("W:W1x4:B1x4");
  const auto network = trained_network(rules_of(variant));
  Evaluator evaluator(rules_of(variant), *network);
  const auto is_worth = [&](const std::vector<Roll>& rolls, double chance) {
    return std::abs(evaluator.chances_after(position_of(*state), rolls, {}).win - chance) < 1e-5;
  };
  CHECK(is_worth({{2, 1}}, 30.0 / 36));
  CHECK(is_worth({{2, 1}, {2, 1}}, 1));
  CHECK(is_worth({{2, 1}, {3, 3}}, 0));
  CHECK(is_worth({{3, 3}, {3, 3}, {2, 1}, {2, 1}}, 1));
}

TEST_CASE("One round of sampled dice has every throw once") {
  // Only a double of Black's stops White from finishing next turn.
  CHECK(std::abs(best_sampled("W:W1x4:B1x4", 1) - 30.0 / 36) < 1e-5);
  CHECK(std::abs(best_sampled("W:W2,1:B1", 1) - 1) < 1e-5);
}

TEST_CASE("Rounds of sampled dice come to the true chances") {
  // Black must miss a double, and then White must miss a single 1.
  CHECK(std::abs(best_sampled("W:W2x3,1:B1x4", 200) - 30.0 / 36 * 26 / 36) < 0.007);
}

TEST_CASE("Sampled dice give the same chances on any number of threads", "[threads]") {
  constexpr std::string_view opening = "W:W24x13,18,9:B24x13,19,10";
  CHECK(std::ranges::equal(sampled(opening, 2, 1), sampled(opening, 2, 3), {}, &Candidate::chances,
                           &Candidate::chances));
}

}  // namespace tavli::computer::fevga
