#pragma once

#include "computer/dama/value.hpp"
#include "dama/rules.hpp"

namespace tavli::computer::dama {

/// The mover's share of the game, as the search believes it.
double chance_of(double value);

/// How the search's values turn into results. The search presses leads that often only draw, and
/// how often depends on the rules.
struct Calibration {
  /// How quickly a growing lead becomes a win.
  double slope = 1;
  /// The lead, in log-odds, that draws as often as it wins: on a full board, and on an empty one.
  double opening_margin = 0;
  double ending_margin = 0;
  /// The share of a won game that is let go, while the win is still far off.
  double slip = 0;
};

/// The one that was fitted to self-play with the program's own weights.
Calibration learned_calibration(const tavli::dama::Rules& rules);

/// What the search made of a position.
struct Estimate {
  Value value = 0;
  int pieces = 0;  ///< Of both sides.
};

/// The share that the mover really scores from such a position.
double expected_share(const Calibration& calibration, const tavli::dama::Board& board,
                      Estimate estimate);

}  // namespace tavli::computer::dama
