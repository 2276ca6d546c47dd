#include "computer/dama/chances.hpp"

#include <algorithm>
#include <cmath>

namespace tavli::computer::dama {
namespace {

using namespace tavli::dama;

/// 0 for a forced win that a good player sees, rising to 1 for one as hard to find as any.
double remoteness(Value value) {
  constexpr double in_sight = 6;
  constexpr double far_off = 20;
  const int turns = won - std::abs(value);
  return std::clamp((turns - in_sight) / (far_off - in_sight), 0.0, 1.0);
}

}  // namespace

double chance_of(double value) { return 1 / (1 + std::exp(-value / value_unit)); }

double expected_share(const Calibration& calibration, const Board& board, Estimate estimate) {
  const auto [slope, opening_margin, ending_margin, slip] = calibration;
  const double fullness = std::min(1.0, estimate.pieces / (2.0 * count(board.camp(Side::white))));
  const double margin = value_unit * std::lerp(ending_margin, opening_margin, fullness);
  const double win = chance_of(slope * (estimate.value - margin));
  const double win_or_draw = chance_of(slope * (estimate.value + margin));
  const double let_go = slip * remoteness(estimate.value);
  return std::lerp(let_go, 1 - let_go, (win + win_or_draw) / 2);
}

}  // namespace tavli::computer::dama
