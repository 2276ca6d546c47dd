#include "dama/draws.hpp"

#include <algorithm>

namespace tavli::dama {

int lone_king_limit(const Rules& rules, const Position& position) {
  const auto [mover, enemy, kings, to_move] = position;
  if (rules.lone_king == LoneKing::plays_on || (mover & kings) == 0 || (enemy & kings) == 0) {
    return 0;
  }
  if ((mover & (mover - 1)) != 0 && (enemy & (enemy - 1)) != 0) return 0;
  const int attackers = count(position.occupied()) - 1;
  if (attackers > 3) return 0;
  return 2 * (attackers == 3 ? 16 : 5);
}

History History::after(const Rules& rules, const Position& position, Move move) const {
  History next;
  next.counts_ = counts_.after(rules, position, move);
  // Past the limit the game is drawn anyway, so a record that plays on need not be remembered.
  if (next.counts_.king_turns > 0 && next.counts_.king_turns <= 2 * rules.king_moves_to_draw) {
    next.repeatable_ = repeatable_;
    next.repeatable_.push_back(position);
  }
  return next;
}

std::optional<Ending> History::draw(const Rules& rules, const Position& position) const {
  if (std::ranges::count(repeatable_, position) >= 2) return Ending::repetition;
  return counts_.ending(rules, position);
}

std::optional<Countdown> History::countdown(const Rules& rules, const Position& position) const {
  std::optional<Countdown> nearest;
  const auto consider = [&](Ending ending, int turns_left) {
    const int moves_left = std::max(0, (turns_left + 1) / 2);
    if (!nearest || moves_left < nearest->moves_left) nearest = Countdown{ending, moves_left};
  };
  if (const int limit = lone_king_limit(rules, position); limit > 0) {
    consider(Ending::lone_king, limit - counts_.lone_king_turns);
  }
  if (counts_.king_turns > 0) {
    consider(Ending::only_kings_moved, 2 * rules.king_moves_to_draw - counts_.king_turns);
  }
  return nearest;
}

}  // namespace tavli::dama
