#pragma once

#include <compare>
#include <cstdint>

#include "fevga/play.hpp"
#include "fevga/rules.hpp"

namespace tavli::fevga {

/// How well a play meets the rules that judge a turn as a whole. The legal plays are those that
/// no other outranks. Counting pips covers both the most-dice rule and the larger-die rule.
struct Rank {
  int pips = 0;
  bool leaves_a_step = true;

  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 misreads the comparison with 0 inside.
  auto operator<=>(const Rank&) const = default;
};

/// The rank of a play that may not end a turn.
inline constexpr Rank forbidden{.pips = -1};

/// A turn under way: the checkers as they stand and the dice still to play. It knows the rules
/// of a single step. The rules and the position must outlive it.
class MidTurn {
 public:
  MidTurn(const Rules& rules, const Position& position, Roll roll);

  const Checkers& checkers() const { return checkers_; }
  const Play& play() const { return play_; }
  Roll roll() const { return {high_, low_}; }
  Side opponent() const { return other(position_->to_move); }
  const Rules& rules() const { return *rules_; }
  /// The points that the opponent holds, in the mover's numbering.
  Points blocked() const { return blocked_; }
  /// The numbers still to play, as a set.
  Points dice() const { return dice_; }
  /// How many checkers the head rule lets out in this whole turn.
  int head_allowance() const { return head_allowance_; }
  int pips_played() const { return checkers_.all_off() ? pips_rolled() : pips_played_; }
  int pips_rolled() const { return high_ == low_ ? most_steps * high_ : high_ + low_; }

  bool head_is_open() const;
  bool fills_first_quarter() const;
  /// The points from which the die can be played, before the turn is judged as a whole.
  Points sources(int die) const;
  /// The rank of the turn if it ended here.
  Rank rank() const;

  MidTurn after(int from, int die) const;
  /// The same, for a step whose die is not named. A checker that either die would bear off takes
  /// its exact number or else the larger; the other die then plays alike.
  MidTurn after(Step step) const;
  /// Stops at the first of the steps that moves no checker, or has no die left for it.
  MidTurn after(const std::vector<Step>& steps) const;

 private:
  /// A forbidden prime that was set up counts too, so the first step must break it.
  bool makes_forbidden_prime(int from, int to) const;
  bool leaves_a_step() const;

  Checkers checkers_;
  const Rules* rules_;
  const Position* position_;
  Points blocked_;
  /// In the opponent's numbering, the points at which no prime may start.
  Points no_prime_zone_;
  Points dice_;
  int high_;
  int low_;
  int head_allowance_;
  int pips_played_ = 0;
  Play play_{};
};

}  // namespace tavli::fevga
