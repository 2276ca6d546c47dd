#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>

#include "computer/dama/transposition.hpp"
#include "core/both.hpp"
#include "dama/movegen.hpp"

namespace tavli::computer::dama {

using namespace tavli::dama;

/// How often each move has lately been the best one: anywhere, and in reply to the move before.
class MoveHistory {
 public:
  int merit(Side side, Move before, Move move) const {
    return anywhere_[side][index_of(move)] + replies_[side][reply_index(before, move)];
  }

  void note(Side side, Move before, Move move, bool was_best) {
    const int aim = was_best ? 8000 : -8000;
    std::int16_t& anywhere = anywhere_[side][index_of(move)];
    std::int16_t& reply = replies_[side][reply_index(before, move)];
    anywhere = static_cast<std::int16_t>(anywhere + (aim - anywhere) / 32);
    reply = static_cast<std::int16_t>(reply + (aim - reply) / 16);
  }

 private:
  static constexpr int reply_bits = 13;

  static int index_of(Move move) { return move.from() * 64 + move.to(); }
  static std::uint32_t reply_index(Move before, Move move) {
    const auto both = static_cast<std::uint32_t>(index_of(before) << 12 | index_of(move));
    return both * 0x9e3779b1 >> (32 - reply_bits);
  }

  BySide<std::array<std::int16_t, 64 * 64>> anywhere_;
  BySide<std::array<std::int16_t, 1 << reply_bits>> replies_;
};

/// Hands out the indices of a list, the most promising first. It ranks the rest only once the
/// remembered move has failed, which is seldom.
class MovePicker {
 public:
  MovePicker(const MoveList& moves, int remembered)
      : moves_(moves),
        ranked_(std::min<std::size_t>(moves.size(), TableEntry::no_move)),
        remembered_(static_cast<std::size_t>(remembered) < ranked_ ? remembered
                                                                   : TableEntry::no_move) {}

  /// The index to try at that turn. Turns must be asked for in order, from 0.
  template <class Merit>
  std::size_t pick(std::size_t turn, Merit merit) {
    if (turn >= ranked_) return turn;
    const std::size_t known = remembered_ == TableEntry::no_move ? 0 : 1;
    if (turn < known) {
      order_[0] = remembered_;
      return remembered_;
    }
    order_[turn] = turn == known ? rank(merit) : greatest_below(order_[turn - 1]);
    return picked(turn);
  }

  /// The index that was handed out at an earlier turn.
  std::size_t picked(std::size_t turn) const { return turn < ranked_ ? order_[turn] & 255 : turn; }

 private:
  /// A merit, with the move's index in its low byte.
  using Score = int;
  static constexpr Score no_score = std::numeric_limits<Score>::min();
  /// Most lists fit in one chunk, which is scanned in vectors with no branch to mispredict.
  static constexpr std::size_t chunk = 16;

  /// Scores all but the remembered move, and returns the greatest score.
  template <class Merit>
  Score rank(Merit merit) {
    std::fill_n(&scores_[(ranked_ - 1) / chunk * chunk], chunk, no_score);
    Score greatest = no_score;
    for (int index = 0; index < static_cast<int>(ranked_); ++index) {
      const Score score = merit(moves_[index]) * 256 + index;
      scores_[index] = index == remembered_ ? no_score : score;
      greatest = std::max(greatest, scores_[index]);
    }
    return greatest;
  }

  Score greatest_below(Score limit) const {
    // The gap to a score that is not below wraps round, and so is never the least.
    const auto most = static_cast<unsigned>(limit - 1);
    unsigned gap = std::numeric_limits<unsigned>::max();
    for (std::size_t first = 0; first < ranked_; first += chunk) {
      for (std::size_t i = 0; i < chunk; ++i) {
        gap = std::min(gap, most - static_cast<unsigned>(scores_[first + i]));
      }
    }
    return static_cast<Score>(most - gap);
  }

  const MoveList& moves_;
  std::size_t ranked_;
  int remembered_;
  std::array<Score, TableEntry::no_move + 1> scores_;  // By index.
  std::array<Score, TableEntry::no_move> order_;       // By turn.
};

}  // namespace tavli::computer::dama
