#pragma once

#include <optional>
#include <span>
#include <vector>

#include <tavli/core/outcome.hpp>

#include "dama/position.hpp"

namespace tavli::dama {

/// The counts that end in a draw, in turns of either side. Each call takes the position that
/// they have reached.
struct DrawCounts {
  int king_turns = 0;  ///< Since a man moved or a piece was taken.
  /// While a lone king has faced at most three pieces, or on 64 squares has held the long
  /// diagonal against three.
  int lone_king_turns = 0;
  int few_pieces_turns = 0;     ///< While a lone king has faced at most two.
  int same_material_turns = 0;  ///< In a small ending, since a capture or a crowning.

  bool running() const { return king_turns > 0 || in_ending(); }

  DrawCounts after(const Rules& rules, const Position& position, Move move) const {
    const bool may_count = rules.ending_limits != EndingLimits::none &&
                           (position.kings & position.mover) != 0 &&
                           (position.kings & position.enemy) != 0;
    DrawCounts next = may_count ? ending_counts_after(rules, position, move) : DrawCounts();
    next.king_turns = position.is_reversible(move) ? king_turns + 1 : 0;
    return next;
  }

  std::optional<Ending> ending(const Rules& rules, const Position& position) const {
    if (!in_ending() && king_turns < 2 * rules.king_moves_to_draw) return std::nullopt;
    const auto next = countdown(rules, position);
    return next && next->moves_left == 0 ? std::optional(next->ending) : std::nullopt;
  }

  /// The nearest of the draws whose counts run here.
  std::optional<Countdown> countdown(const Rules& rules, const Position& position) const;

 private:
  bool in_ending() const { return lone_king_turns + few_pieces_turns + same_material_turns > 0; }
  DrawCounts ending_counts_after(const Rules& rules, const Position& position, Move move) const;
};

/// Whether a lone king has the long diagonal to itself against three pieces, and that is counted.
bool holds_long_diagonal(const Rules& rules, const Position& position);

/// All that the draw rules remember of a game. Each call takes the position that it has reached.
class History {
 public:
  History after(const Rules& rules, const Position& position, Move move) const;

  std::optional<Ending> draw(const Rules& rules, const Position& position) const;
  std::optional<Countdown> countdown(const Rules& rules, const Position& position) const;

  /// The same history, judged from now on as version 1.0 did. That had no limits for 64 squares,
  /// and a capture started its international counts again.
  History as_in_1_0() const;

  const DrawCounts& counts() const { return counts_; }
  /// The earlier positions that could come up again, oldest first.
  std::span<const Position> repeatable() const { return repeatable_; }
  /// Counting the one that stands `now`. Such a position is a draw when it comes again.
  bool has_stood_twice(const Position& now, const Position& position) const;

 private:
  DrawCounts counts_;
  bool as_in_1_0_ = false;
  int turns_since_capture_ = 0;
  std::vector<Position> repeatable_;
};

}  // namespace tavli::dama
