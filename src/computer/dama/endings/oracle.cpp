#include "computer/dama/endings/oracle.hpp"

#include <algorithm>

#include "dama/movegen.hpp"

namespace tavli::computer::dama {

Oracle::Oracle(Tablebase& tablebase, const Position& position, const History& history)
    : tablebase_(tablebase), position_(position), history_(history) {
  bring_table(position);
  for (const Position& past : history.repeatable()) {
    if (!history.has_stood_twice(position, past)) continue;
    spent_.push_back(past);
    safe_turns_ = std::min<int>(safe_turns_, tablebase.distance(past).value_or(no_end).turns);
  }
}

std::optional<Value> Oracle::value_of(Move move) {
  const Rules& rules = tablebase_.rules();
  const Position next = position_.after(move);
  const History history = history_.after(rules, position_, move);
  if (history.draw(rules, next) && !winner(rules, next)) return 0;
  if (material_of(position_).has_table(rules.board)) bring_table(next);
  std::optional<Value> value = tablebase_.value(next, history.counts());
  if (!value) return std::nullopt;
  if (*value != 0 && position_.is_reversible(move))
    value = value_by_detour(next, history.counts(), *value > 0 ? next.to_move : position_.to_move);
  return shifted_by(-*value, -1);
}

std::optional<Move> Oracle::best_move() {
  if (tablebase_.value(position_, history_.counts()).value_or(0) == 0) return std::nullopt;
  const MoveList moves(tablebase_.rules(), position_);
  return std::ranges::max(moves, {}, [this](Move move) { return value_of(move).value_or(-won); });
}

/// Allows the win more and more turns. As in the tables, one that would come too late is a draw.
Value Oracle::value_by_detour(const Position& position, const DrawCounts& counts, Side winner) {
  Distance way = tablebase_.distance(position).value_or(no_end);
  while (!way.is_draw() && way.is_in_time(tablebase_.rules(), position, counts)) {
    const int more = turns_needed(position, winner, way.turns) - way.turns;
    if (more <= 0) return way.value();
    way = {static_cast<std::uint8_t>(way.turns + more),
           static_cast<std::uint8_t>(way.king_turns + more)};
  }
  return 0;
}

/// Where it gives more than `allowed`, the win may need more still.
int Oracle::turns_needed(const Position& position, Side winner, int allowed) {
  if (std::ranges::count(spent_, position) > 0) return Distance::never;
  const int shortest = turns_in_table(position, winner);
  if (shortest > allowed || shortest <= safe_turns_ || visits_left_ == 0) return shortest;
  Bounds& known = bounds_[key_of(position)];
  if (known.least > allowed) return known.least;
  if (known.enough <= allowed) return known.enough;
  --visits_left_;

  const bool hurries = position.to_move == winner;
  int needed = hurries ? Distance::never : 0;
  for (const Move move : MoveList(tablebase_.rules(), position)) {
    const Position next = position.after(move);
    const bool is_reversible = position.is_reversible(move);
    if (!is_reversible && !bring_table(next)) {
      visits_left_ = 0;
      return shortest;
    }
    const int rest =
        is_reversible ? turns_needed(next, winner, allowed - 1) : turns_in_table(next, winner);
    const int turns = std::min<int>(1 + rest, Distance::never);
    needed = hurries ? std::min(needed, turns) : std::max(needed, turns);
    if (hurries == (needed <= allowed)) break;
  }
  (needed <= allowed ? known.enough : known.least) = needed;
  return needed;
}

bool Oracle::bring_table(const Position& position) {
  return tablebase_.distance(position) || tablebase_.read(material_of(position));
}

int Oracle::turns_in_table(const Position& position, Side winner) const {
  const Distance distance = tablebase_.distance(position).value_or(no_end);
  return distance.is_win() == (position.to_move == winner) ? distance.turns : Distance::never;
}

}  // namespace tavli::computer::dama
