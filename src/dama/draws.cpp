#include "dama/draws.hpp"

#include <algorithm>

#include "core/tuned.hpp"

namespace tavli::dama {
namespace {

/// The moves that each count of DrawCounts is allowed in a position; 0 where it does not run.
struct MoveLimits {
  int lone_king = 0;
  int few_pieces = 0;
  int same_material = 0;
  Ending same_material_ending = Ending::same_material;
};

constexpr Bits long_diagonal_of_64 = [] {
  Bits squares = 0;
  for (int row = 0; row < 8; ++row) squares |= bit(square_at({row, 7 - row}));
  return squares;
}();

/// The articles are those of the FMJD's rules for the 64-square games.
TAVLI_TUNED MoveLimits move_limits(const Rules& rules, const Position& position) {
  const auto [mover, enemy, kings, to_move] = position;
  if (rules.ending_limits == EndingLimits::none || (mover & kings) == 0 || (enemy & kings) == 0) {
    return {};
  }
  const int pieces = count(position.occupied());
  const Bits lone = count(mover) == 1 ? mover : count(enemy) == 1 ? enemy : 0;
  MoveLimits limits;
  if (pieces <= 3) limits.few_pieces = 5;  // 7.2.8, and the same on 100 squares.
  if (rules.ending_limits == EndingLimits::international) {
    if (lone != 0 && pieces <= 4) limits.lone_king = 16;
    return limits;
  }

  const bool holds_diagonal = lone != 0 && (position.occupied() & long_diagonal_of_64) == lone;
  if (holds_diagonal && pieces == 4) limits.lone_king = 5;  // 7.2.7
  if (lone != 0 && count(kings ^ lone) >= 3) {              // 7.2.4
    limits.same_material = 15;
    limits.same_material_ending = Ending::lone_king;
  } else if (pieces >= 4 && pieces <= 7) {  // 7.2.6
    limits.same_material = pieces <= 5 ? 30 : 60;
  }
  return limits;
}

}  // namespace

bool holds_long_diagonal(const Rules& rules, const Position& position) {
  return rules.ending_limits == EndingLimits::squares_64 && count(position.occupied()) == 4 &&
         move_limits(rules, position).lone_king > 0;
}

DrawCounts DrawCounts::ending_counts_after(const Rules& rules, const Position& position,
                                           Move move) const {
  const MoveLimits limits = move_limits(rules, position);
  const bool same_material = limits.same_material > 0 && !move.captures() && !move.crowns();
  return {.lone_king_turns = limits.lone_king > 0 ? lone_king_turns + 1 : 0,
          .few_pieces_turns = limits.few_pieces > 0 ? few_pieces_turns + 1 : 0,
          .same_material_turns = same_material ? same_material_turns + 1 : 0};
}

std::optional<Countdown> DrawCounts::countdown(const Rules& rules, const Position& position) const {
  std::optional<Countdown> nearest;
  const auto consider = [&](Ending ending, int limit, int turns) {
    const int moves_left = std::max(0, limit - turns / 2);
    if (limit == 0 || (nearest && moves_left > nearest->moves_left)) return;
    // A man's move is no way out while a count that ignores it ends as soon.
    const bool is_surer = nearest && nearest->ending == Ending::only_kings_moved &&
                          moves_left > 0 && position.kings != position.occupied();
    if (!nearest || moves_left < nearest->moves_left || is_surer) nearest = {ending, moves_left};
  };
  const MoveLimits limits = move_limits(rules, position);
  consider(Ending::lone_king, limits.lone_king, lone_king_turns);
  consider(Ending::lone_king, limits.few_pieces, few_pieces_turns);
  consider(Ending::only_kings_moved, king_turns > 0 ? rules.king_moves_to_draw : 0, king_turns);
  consider(limits.same_material_ending, limits.same_material, same_material_turns);
  return nearest;
}

History History::after(const Rules& rules, const Position& position, Move move) const {
  History next;
  next.as_in_1_0_ = as_in_1_0_;
  next.counts_ = counts_.after(rules, position, move);
  next.turns_since_capture_ = move.captures() ? 0 : turns_since_capture_ + 1;
  // Past the limit the game is drawn anyway, so a record that plays on need not be remembered.
  if (next.counts_.king_turns > 0 && next.counts_.king_turns <= 2 * rules.king_moves_to_draw) {
    next.repeatable_ = repeatable_;
    next.repeatable_.push_back(position);
  }
  return next;
}

bool History::has_stood_twice(const Position& now, const Position& position) const {
  return std::ranges::count(repeatable_, position) + (position == now ? 1 : 0) >= 2;
}

std::optional<Ending> History::draw(const Rules& rules, const Position& position) const {
  if (std::ranges::count(repeatable_, position) >= 2) return Ending::repetition;
  const auto next = countdown(rules, position);
  return next && next->moves_left == 0 ? std::optional(next->ending) : std::nullopt;
}

std::optional<Countdown> History::countdown(const Rules& rules, const Position& position) const {
  if (!as_in_1_0_) return counts_.countdown(rules, position);
  Rules old_rules = rules;
  if (rules.ending_limits == EndingLimits::squares_64) old_rules.ending_limits = EndingLimits::none;
  const DrawCounts old_counts{counts_.king_turns,
                              std::min(counts_.lone_king_turns, turns_since_capture_),
                              std::min(counts_.few_pieces_turns, turns_since_capture_)};
  return old_counts.countdown(old_rules, position);
}

History History::as_in_1_0() const {
  History same = *this;
  same.as_in_1_0_ = true;
  return same;
}

}  // namespace tavli::dama
