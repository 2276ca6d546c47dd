#pragma once

#include <bit>

#include "dama/board.hpp"

// Moving whole sets of squares along the diagonals. A direction is the shift of one step, and a
// template argument so that each of the four compiles to straight-line code.
namespace tavli::dama {

inline constexpr int up_left = -6;
inline constexpr int up_right = -5;
inline constexpr int down_left = 5;
inline constexpr int down_right = 6;

/// Calls `visit.operator()<direction>()` for each direction, and unites the answers.
template <class Visit>
[[gnu::always_inline]] constexpr Bits in_all_directions(Visit visit) {
  return visit.template operator()<up_left>() | visit.template operator()<up_right>() |
         visit.template operator()<down_left>() | visit.template operator()<down_right>();
}

template <int Shift>
constexpr Bits shifted(Bits squares) {
  if constexpr (Shift > 0) return squares << Shift;
  if constexpr (Shift < 0) return squares >> -Shift;
}

/// The squares, with all that they reach by sliding up to seven steps over `open` ones.
template <int Direction>
constexpr Bits flooded(Bits squares, Bits open) {
  squares |= open & shifted<Direction>(squares);
  open &= shifted<Direction>(open);
  squares |= open & shifted<2 * Direction>(squares);
  open &= shifted<2 * Direction>(open);
  return squares | (open & shifted<4 * Direction>(squares));
}

/// The `open` squares beyond `from`, as far as the first that is not.
template <int Direction>
constexpr Bits slide(Square from, Bits open) {
  constexpr Bits line = [] {
    Bits steps = 0;
    for (int i = 1; i <= 10; ++i) steps |= bit(Direction > 0 ? i * Direction : 63 + i * Direction);
    return steps;
  }();
  if constexpr (Direction > 0) {
    const Bits ray = line << from;
    const Bits blockers = ray & ~open;
    return ray & open & (blockers ^ (blockers - 1));
  } else {
    const Bits ray = line >> (63 - from);
    return ray & open & ~Bits{0} << (63 - std::countl_zero((ray & ~open) | 1));
  }
}

}  // namespace tavli::dama
