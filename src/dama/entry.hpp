#pragma once

#include <optional>
#include <span>
#include <vector>

#include "dama/position.hpp"

namespace tavli::dama {

/// A turn being made, a step at a time and by any route.
class Entry {
 public:
  /// Takes the steps as far as they are legal.
  Entry(const Rules& rules, const Position& position, std::span<const Step> steps = {});

  const Rules& rules() const { return *rules_; }
  /// The position before the turn.
  const Position& position() const { return position_; }
  /// The move as far as it has come; nothing before the first step.
  const std::optional<Move>& so_far() const { return so_far_; }
  bool is_complete() const { return complete_; }
  /// Whether the turn has to be a capture, by the rules or since it has begun as one.
  bool must_capture() const {
    return so_far_ ? so_far_->captures() : jumpers_ != 0 && rules_->choice != Choice::optional;
  }
  /// How many pieces the turn must take, where the most must be taken; otherwise 0.
  int due() const { return due_; }

  /// The board as it stands, with the same side still to move.
  Position board_now() const;

  /// The move so far, made longer by each legal step.
  std::vector<Move> continuations() const;
  /// The step that leads to one of the continuations.
  Step step_to(Move continuation) const;
  /// The square of the piece that that step jumps.
  Square victim_of(Move continuation) const;

  /// Takes the step if it is legal.
  bool take(Step step);
  /// Takes the steps as far as they are legal jumps, and gives their victims in order.
  std::vector<Place> jump(std::span<const Step> steps);

 private:
  template <class Visit>
  void continue_from(Square square, Visit visit) const;

  const Rules* rules_;
  Position position_;
  Bits jumpers_;
  int due_ = 0;
  std::optional<Move> so_far_;
  bool complete_;
};

}  // namespace tavli::dama
