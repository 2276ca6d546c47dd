#pragma once

#include <optional>
#include <span>
#include <vector>

#include <tavli/core/outcome.hpp>

#include "dama/position.hpp"

namespace tavli::dama {

/// For how many turns a lone king must hold out against this material; 0 if it earns no draw.
int lone_king_limit(const Rules& rules, const Position& position);

/// The two counts that end in a draw, in turns of either side.
struct DrawCounts {
  int king_turns = 0;       ///< Since a man moved or a piece was taken.
  int lone_king_turns = 0;  ///< Since the lone king's material first stood, or a piece was taken.

  DrawCounts after(const Rules& rules, const Position& position, Move move) const {
    const bool counting = position.kings != 0 && !move.captures() &&
                          (lone_king_turns > 0 || lone_king_limit(rules, position) > 0);
    return {position.is_reversible(move) ? king_turns + 1 : 0, counting ? lone_king_turns + 1 : 0};
  }

  std::optional<Ending> ending(const Rules& rules, const Position& position) const {
    if (lone_king_turns > 0 && lone_king_turns >= lone_king_limit(rules, position)) {
      return Ending::lone_king;
    }
    if (king_turns >= 2 * rules.king_moves_to_draw) return Ending::only_kings_moved;
    return std::nullopt;
  }
};

/// All that the draw rules remember of a game. Each call takes the position that it has reached.
class History {
 public:
  History after(const Rules& rules, const Position& position, Move move) const;

  std::optional<Ending> draw(const Rules& rules, const Position& position) const;
  std::optional<Countdown> countdown(const Rules& rules, const Position& position) const;

  const DrawCounts& counts() const { return counts_; }
  /// The earlier positions that could come up again, oldest first.
  std::span<const Position> repeatable() const { return repeatable_; }

 private:
  DrawCounts counts_;
  std::vector<Position> repeatable_;
};

}  // namespace tavli::dama
