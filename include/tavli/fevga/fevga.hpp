#pragma once

#include <cstdint>

#include <tavli/core/variant.hpp>

namespace tavli::fevga {

/// Each rule set, with the default first.
Variants variants();

/// Why a step, a turn or a text was refused, or a remark on the turn in hand. Points are in the
/// mover's numbering, and each cause names the details that it fills in.
struct Refusal {
  enum class Cause : std::uint8_t {
    game_over,
    roll_needed,  ///< There is none, or a die is not from 1 to 6.
    no_checker,   ///< The mover has none on `point`.
    backwards,
    dice_used_up,
    no_such_die,      ///< The dice left do not make `count`.
    head_limit,       ///< Only `count` checkers may leave the head.
    runner_alone,     ///< The first checker has not yet reached `point`.
    point_held,       ///< `side` holds `point`.
    points_held,      ///< `side` holds `point` and `last_point`.
    all_points_held,  ///< `side` holds every point that the dice reach.
    behind_prime,     ///< `side` has a prime from `point` down to `last_point`.
    not_all_home,     ///< `count` checkers are still outside.
    higher_point,     ///< A checker on `point` must go first.
    makes_prime,      ///< None of `side`'s checkers is past the prime that the step would make.
    fills_first_quarter,
    leaves_no_step,  ///< `side` must be left a step.
    play_both_dice,
    play_more_dice,   ///< `count` dice of the double can be played.
    play_larger_die,  ///< It shows `count`.
    cannot_pass,
    two_may_leave,  ///< Only ever a remark: this roll frees a second checker from the head.

    unreadable_move,
    unreadable_position,
    no_such_point,      ///< `point` is off the board.
    point_shared,       ///< White's `point` is Black's `last_point`, and both are on it.
    too_many_checkers,  ///< `side` has `count`.
    empty_board,
    several_dice,  ///< A Step is the move of one die, and this one needs more.
  };

  /// In a remark, what the cause has cost the mover.
  enum class Loss : std::uint8_t { nothing, rest_of_roll, whole_roll };

  Cause cause{};
  Side side{};
  int point = 0;
  int last_point = 0;
  int count = 0;
  Loss loss{};

  bool operator==(const Refusal&) const = default;
};

/// How many of a side's checkers are on a point in its own numbering; place 0 is borne off.
/// Like perft, it throws std::bad_cast for a state of another game.
int checkers_at(const State& state, Side side, Place place);

/// Counts the positions `depth` turns ahead. A turn is all 21 rolls, each with its distinct
/// results, and a pass is one result.
std::uint64_t perft(const State& state, int depth);

}  // namespace tavli::fevga
