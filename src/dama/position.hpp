#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include <tavli/dama/dama.hpp>

#include "dama/rules.hpp"

namespace tavli::dama {

/// A move, or a capture as far as it has come. It holds just what tells two moves apart, so
/// different routes to the same result are equal.
class Move {
 public:
  Move() = default;
  /// `crowned` is for a man that becomes a king on the way.
  constexpr Move(Square from, Square to, Bits victims = 0, bool crowned = false)
      : code_(victims | static_cast<Bits>(from) << from_shift | static_cast<Bits>(to) << to_shift |
              static_cast<Bits>(crowned) << crown_shift) {}

  /// One step along a diagonal. It takes a single multiplication, as the generator makes many.
  template <int Direction>
  static constexpr Move step_from(Square from) {
    return Move(static_cast<Bits>(from) * both_ends + (static_cast<Bits>(Direction) << to_shift));
  }

  constexpr Square from() const { return static_cast<Square>(code_ >> from_shift & 63); }
  constexpr Square to() const { return static_cast<Square>(code_ >> to_shift); }
  constexpr Bits victims() const { return code_ & (bit(from_shift) - 1); }
  constexpr bool crowns() const { return has(code_, crown_shift); }
  constexpr bool captures() const { return victims() != 0; }

  /// This capture, one jump further on.
  constexpr Move over(Square victim, Square landing) const {
    return Move((code_ & (bit(to_shift) - 1)) | bit(victim) |
                static_cast<Bits>(landing) << to_shift);
  }
  constexpr Move crowned_if(bool crowned) const {
    return Move(code_ | static_cast<Bits>(crowned) << crown_shift);
  }

  constexpr std::uint64_t code() const { return code_; }
  bool operator==(const Move&) const = default;

 private:
  // No piece on the last row can be jumped, which leaves the bits above it free.
  static constexpr int from_shift = 48;
  static constexpr int crown_shift = 54;
  static constexpr int to_shift = 56;
  static constexpr Bits both_ends = bit(from_shift) | bit(to_shift);

  explicit constexpr Move(std::uint64_t code) : code_(code) {}

  std::uint64_t code_;  // Left unset by default, so that a list of moves costs nothing to make.
};

struct Position {
  Bits mover = 0;  ///< The pieces of the side to move.
  Bits enemy = 0;
  Bits kings = 0;  ///< Of both sides.
  Side to_move{};

  constexpr Bits of(Side side) const { return side == to_move ? mover : enemy; }
  constexpr Bits occupied() const { return mover | enemy; }

  constexpr std::optional<Piece> piece_on(Square square) const {
    if (!has(occupied(), square)) return std::nullopt;
    return Piece{has(mover, square) ? to_move : other(to_move),
                 has(kings, square) ? Rank::king : Rank::man};
  }

  constexpr void put(Square square, Piece piece) {
    (piece.side == to_move ? mover : enemy) |= bit(square);
    if (piece.rank == Rank::king) kings |= bit(square);
  }

  constexpr Position after(Move move) const {
    const Bits from = bit(move.from());
    const Bits king = (kings >> move.from() & 1) | static_cast<Bits>(move.crowns());
    return {enemy & ~move.victims(), mover ^ from ^ bit(move.to()),
            (kings & ~(from | move.victims())) | king << move.to(), other(to_move)};
  }

  /// Whether this position could come up again after the move.
  constexpr bool is_reversible(Move move) const {
    return has(kings, move.from()) && !move.captures();
  }

  bool operator==(const Position&) const = default;
};

struct PlacedPiece {
  Place place{};
  Piece piece;

  bool operator==(const PlacedPiece&) const = default;
};

/// Pieces as someone has put them, not yet checked.
struct Setup {
  Side to_move{};
  std::vector<PlacedPiece> pieces;
};

/// A man that is put on the far row is a king.
inline Result<Position, Refusal> from_setup(const Rules& rules, const Setup& setup) {
  if (setup.pieces.empty()) return Refusal{Refusal::Cause::empty_board};
  Position position{.to_move = setup.to_move};
  for (auto [where, piece] : setup.pieces) {
    if (!rules.board.holds(where)) {
      return Refusal{Refusal::Cause::no_such_square, rules.square_name(where)};
    }
    const Square square = rules.board.square(where);
    if (has(position.occupied(), square)) {
      return Refusal{Refusal::Cause::square_shared, rules.square_name(where)};
    }
    if (has(rules.board.far_row(piece.side), square)) piece.rank = Rank::king;
    position.put(square, piece);
  }
  return position;
}

constexpr Position starting_position(const Board& board, Side first_to_move) {
  return {board.camp(first_to_move), board.camp(other(first_to_move)), 0, first_to_move};
}

}  // namespace tavli::dama
