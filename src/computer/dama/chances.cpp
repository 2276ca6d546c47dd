#include "computer/dama/chances.hpp"

#include <algorithm>
#include <cmath>

namespace tavli::computer::dama {
namespace {

using namespace tavli::dama;

/// Fitted to the results of self-play games.
struct Calibration {
  double slope = 1;
  /// The lead, in log-odds, that would only draw on an empty board. The search presses leads that a
  /// thin ending seldom turns into a win.
  double drawing_margin = 0;
};

Calibration calibration_of(const Rules& rules) {
  const bool kings_halt =
      rules.king_range == KingRange::flying && rules.king_lands == KingLands::right_behind;
  if (rules.board.size() == 8) return kings_halt ? Calibration{1.15, 2.75} : Calibration{1, 4.5};
  return {kings_halt ? 1.8 : 1.25, 1.25};
}

}  // namespace

double chance_of(double value) { return 1 / (1 + std::exp(-value / value_unit)); }

double expected_share(const Rules& rules, const Position& position, Value value) {
  const auto [slope, drawing_margin] = calibration_of(rules);
  const double share_left =
      count(position.occupied()) / (2.0 * count(rules.board.camp(Side::white)));
  const double margin = drawing_margin * value_unit * std::max(0.0, 1 - share_left);
  const double win = chance_of(slope * (value - margin));
  const double win_or_draw = chance_of(slope * (value + margin));
  return (win + win_or_draw) / 2;
}

}  // namespace tavli::computer::dama
