#pragma once

#include <bit>
#include <cstdint>
#include <optional>

#include <tavli/core/side.hpp>
#include <tavli/core/turn.hpp>

#include "core/both.hpp"

// Every two rows take eleven bits, one of them unused, so that each diagonal step is the same
// shift everywhere and a step off the side lands on no square. 8x8 is the top left of 10x10.
//
//     .  0  .  1  .  2  .  3  .  4
//     5  .  6  .  7  .  8  .  9  .  (10)
//     . 11  . 12  . 13  . 14  . 15
namespace tavli::dama {

/// A set of squares.
using Bits = std::uint64_t;
/// The index of a square's bit. Outside the engine a square is a Place.
using Square = int;

inline constexpr int two_rows = 11;
inline constexpr int square_limit = 54;

constexpr Bits bit(Square square) { return Bits{1} << square; }
constexpr bool has(Bits squares, Square square) { return (squares >> square & 1) != 0; }
constexpr Square first(Bits squares) { return std::countr_zero(squares); }
constexpr int count(Bits squares) { return std::popcount(squares); }

/// The squares of a set, for a range-based loop.
struct Each {
  Bits left = 0;

  constexpr Each begin() const { return *this; }
  constexpr Each end() const { return {}; }
  constexpr Square operator*() const { return first(left); }
  constexpr void operator++() { left &= left - 1; }
  bool operator==(const Each&) const = default;
};

/// As White sees the board: row 0 is the far one, and column 0 is on the left.
struct Cell {
  int row = 0;
  int column = 0;

  constexpr bool is_dark() const { return (row + column) % 2 != 0; }
  bool operator==(const Cell&) const = default;
};

constexpr Square square_at(Cell cell) { return (two_rows * cell.row + cell.column) / 2; }
constexpr Cell cell_of(Square square) {
  return {(2 * square + 1) / two_rows, (2 * square + 1) % two_rows};
}

class Board {
 public:
  explicit constexpr Board(int size)
      : size_(size), squares_(rows(0, size)), far_row_{{rows(0, 1), rows(size - 1, size)}} {}

  constexpr int size() const { return size_; }
  constexpr Bits squares() const { return squares_; }
  /// Where that side's men are crowned.
  constexpr Bits far_row(Side side) const { return far_row_[side]; }
  /// Where that side's men start.
  constexpr Bits camp(Side side) const {
    return side == Side::white ? rows(size_ / 2 + 1, size_) : rows(0, size_ / 2 - 1);
  }

  constexpr int places() const { return size_ * size_ / 2; }
  constexpr bool holds(Place place) const {
    return number(place) >= 1 && number(place) <= places();
  }
  constexpr bool holds(Cell cell) const {
    return cell.row >= 0 && cell.row < size_ && cell.column >= 0 && cell.column < size_;
  }

  constexpr Cell cell(Place place) const {
    const int index = 2 * (number(place) - 1);
    const int row = index / size_;
    return {row, index % size_ + 1 - row % 2};
  }
  /// Nothing for a light square, or one off the board.
  constexpr std::optional<Place> place_at(Cell cell) const {
    if (!holds(cell) || !cell.is_dark()) return std::nullopt;
    return place_of(square_at(cell));
  }

  constexpr Square square(Place place) const { return square_at(cell(place)); }
  constexpr Place place_of(Square square) const {
    const Cell cell = cell_of(square);
    return place((cell.row * size_ + cell.column) / 2 + 1);
  }

  bool operator==(const Board&) const = default;

 private:
  constexpr Bits rows(int from, int until) const {
    Bits squares = 0;
    for (int row = from; row < until; ++row) {
      squares |= (bit(size_ / 2) - 1) << square_at({row, 1 - row % 2});
    }
    return squares;
  }

  int size_;
  Bits squares_;
  BySide<Bits> far_row_;
};

// Moving whole sets of squares along the diagonals. A direction is the shift of one step, and a
// template argument so that each of the four compiles to straight-line code.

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
