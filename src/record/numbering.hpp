#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>

#include <tavli/core/game.hpp>
#include <tavli/record/record.hpp>

#include "record/tags.hpp"

namespace tavli::record {

/// The number of a game's turn. A game that the second side starts opens with a reply.
inline MoveNumber number_of_turn(const Game& game, const Variant& variant, std::size_t index) {
  if (game.state_at(0)->to_move() != starting_side(variant)) ++index;
  return {static_cast<int>(index / 2 + 1), index % 2 == 1};
}

/// The same, but a part of a game begins at its file's first number, which comments may cite.
inline MoveNumber number_on_show(const Game& game, const Variant& variant, std::size_t index) {
  MoveNumber number = number_of_turn(game, variant, index);
  if (const auto first = game.tree().next(NodeId::root))
    number.value += std::max(game.tree().node(*first).number.value_or(MoveNumber{}).value, 1) - 1;
  return number;
}

/// Follows the numbers of a main line. A lost turn of Fevga leaves a legal game, so only they
/// tell of it.
class NumberCheck {
 public:
  /// Takes each move, and says whether its number is the first that is out of step.
  bool finds_fault(std::optional<MoveNumber> number) {
    const int turn = turns_++;
    counts_each_turn_ &= number && number->value == turn + 1;
    // Dots alone count as "1...".
    if (!number || has_failed_ || number == MoveNumber{1, true}) return false;
    // A reply may go without dots where it opens the game or repeats its number.
    const bool may_reply = number->reply || last_.value_or(number->value) == number->value;
    const int start = 2 * number->value - turn;
    earliest_ = last_ ? std::max(earliest_, start) : start;
    latest_ = last_ ? std::min(latest_, start + (may_reply ? 1 : 0)) : start + 1;
    last_ = number->value;
    return has_failed_ = earliest_ > latest_ && !counts_each_turn_;
  }

  /// The next number may be any.
  void start_anew() { last_.reset(); }

 private:
  int turns_ = 0;
  std::optional<int> last_;
  /// Where the first turn can stand by the numbers so far, in half moves.
  int earliest_ = 0;
  int latest_ = 0;
  bool counts_each_turn_ = true;  ///< As some people do.
  bool has_failed_ = false;
};

}  // namespace tavli::record
