#pragma once

namespace tavli::computer::dama {

/// How good a position is for the mover: the log-odds of its share of the game, in 256ths.
/// A forced win is `won` less the turns that it takes.
using Score = int;

inline constexpr Score score_unit = 256;
inline constexpr Score won = 30000;
inline constexpr Score best_estimate = 20000;
inline constexpr Score beyond_any = won + 1;

constexpr bool is_decided(Score score) { return score > best_estimate || score < -best_estimate; }

}  // namespace tavli::computer::dama
