#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "dama/jumps.hpp"

namespace tavli::dama {

/// The legal moves of a position, each once and captures first. It stays on the stack, but for
/// crafted positions with more captures than any position has plain moves.
class MoveList {
 public:
  MoveList(const Rules& rules, const Position& position)
      : MoveList(rules, position, jumpers(rules, position)) {}
  /// For a caller that already knows jumpers(rules, position).
  MoveList(const Rules& rules, const Position& position, Bits jumping) {
    if (jumping != 0) {
      list_captures(rules, position, jumping);
      if (rules.choice == Choice::optional) [[unlikely]]
        add_plain_moves(rules, position);
    } else {
      list_plain_moves(rules, position);
    }
  }
  MoveList(const MoveList&) = delete;
  MoveList& operator=(const MoveList&) = delete;

  Move* begin() { return first_; }
  Move* end() { return first_ + size_; }
  const Move* begin() const { return first_; }
  const Move* end() const { return first_ + size_; }
  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  Move operator[](std::size_t index) const { return first_[index]; }

  /// An empty square can be entered from four sides at most.
  static constexpr std::size_t most_plain_moves = 200;

 private:
  void list_plain_moves(const Rules& rules, const Position& position);
  void add_plain_moves(const Rules& rules, const Position& position);
  void list_captures(const Rules& rules, const Position& position, Bits jumping);
  void list_chains(const Rules& rules, const Position& position, Bits jumping);

  std::array<Move, most_plain_moves> room_;
  std::vector<Move> overflow_;
  Move* first_ = room_.data();
  std::size_t size_ = 0;
};

/// The squares that the mover's piece on `from` could go to if no capture were due.
Bits plain_targets(const Rules& rules, const Position& position, Square from);

/// Whether the mover could move without capturing, if no capture were due.
inline bool has_plain_move(const Rules& rules, const Position& position) {
  const Bits kings = position.mover & position.kings;
  const bool white = position.to_move == Side::white;
  const Bits up = white ? position.mover : kings;
  const Bits down = white ? kings : position.mover;
  const Bits reached = shifted<up_left>(up) | shifted<up_right>(up) | shifted<down_left>(down) |
                       shifted<down_right>(down);
  return (reached & rules.board.squares() & ~position.occupied()) != 0;
}

/// The side that has won by leaving the other no piece or no move.
std::optional<Side> winner(const Rules& rules, const Position& position);

std::uint64_t count_leaves(const Rules& rules, const Position& position, int depth);

}  // namespace tavli::dama
