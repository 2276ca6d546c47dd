#include "computer/dama/chances.hpp"

#include <algorithm>
#include <cmath>

#include "dama/state.hpp"
#include "support/catch.hpp"

namespace tavli::computer::dama {

using namespace tavli::dama;

TEST_CASE("A lead of just the margin wins half of its games and draws the rest") {
  const Board& board = rules_of(*variants().front()).board;
  const Calibration steep{.slope = 8, .opening_margin = 1, .ending_margin = 3};
  // Half of the 24 pieces are left, so the margin is half way between the two.
  CHECK(std::abs(expected_share(steep, board, {2 * value_unit, 12}) - 0.75) < 1e-6);
  CHECK(std::abs(expected_share(steep, board, {value_unit, 24}) - 0.75) < 1e-6);
  CHECK(std::abs(expected_share(steep, board, {value_unit, 30}) - 0.75) < 1e-6);
}

TEST_CASE("A forced win is certain once it is in sight, and may slip while it is far off") {
  const Board& board = rules_of(*variants().front()).board;
  const auto share_with_win_in = [&](int turns) {
    return expected_share({.slip = 0.1}, board, {won - turns, 3});
  };
  CHECK(share_with_win_in(1) == 1);
  CHECK(share_with_win_in(6) == 1);
  CHECK(std::abs(share_with_win_in(13) - 0.95) < 1e-6);
  CHECK(std::abs(share_with_win_in(40) - 0.9) < 1e-6);
}

TEST_CASE("Under every rule set the sides' shares make a whole, and a better value is no worse") {
  for (const Variant* variant : variants()) {
    const Rules& rules = rules_of(*variant);
    const Calibration calibration = learned_calibration(rules);
    for (const int pieces : {2, 12, 40}) {
      double worst_sum = 0;
      double worst_fall = 0;
      const auto share = [&](Value value) {
        return expected_share(calibration, rules.board, {value, pieces});
      };
      for (Value value = 1; value < won; ++value) {
        worst_sum = std::max(worst_sum, std::abs(share(value) + share(-value) - 1));
        worst_fall = std::max(worst_fall, share(value - 1) - share(value));
      }
      CAPTURE(rules.name, rules.board.size(), pieces);
      CHECK(worst_sum < 1e-9);
      CHECK(worst_fall < 1e-9);
    }
  }
}

}  // namespace tavli::computer::dama
