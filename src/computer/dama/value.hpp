#pragma once

namespace tavli::computer::dama {

/// How good a position is for the mover: the log-odds of its share of the game, in 256ths.
/// A forced win is `won` less the turns that it takes.
using Value = int;

inline constexpr Value value_unit = 256;
/// About what one man is worth.
inline constexpr Value man_value = 3 * value_unit / 2;
inline constexpr Value won = 30000;
inline constexpr Value best_estimate = 20000;
inline constexpr Value beyond_any = won + 1;

constexpr bool is_decided(Value value) { return value > best_estimate || value < -best_estimate; }

/// The same win or loss, that many turns sooner.
constexpr Value shifted_by(Value value, int turns) {
  if (!is_decided(value)) return value;
  return value > 0 ? value + turns : value - turns;
}

}  // namespace tavli::computer::dama
