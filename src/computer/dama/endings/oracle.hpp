#pragma once

#include <unordered_map>
#include <vector>

#include "computer/dama/endings/tablebase.hpp"
#include "computer/dama/transposition.hpp"

namespace tavli::computer::dama {

/// What the tables say of the moves in one position of a game. They know nothing of its past, but a
/// position that has stood twice is a draw when it comes again, so a win must find a way round it.
class Oracle {
 public:
  /// All three must outlive it. It reads the tables that it needs, but solves none.
  Oracle(Tablebase& tablebase, const Position& position, const History& history);

  /// For the mover. Nothing where Tablebase::value gives nothing.
  std::optional<Value> value_of(Move move);
  /// The quickest win or the best defence. Nothing unless the tables have a win for either side.
  std::optional<Move> best_move();

 private:
  /// What has been found of the turns that a win takes.
  struct Bounds {
    int least = 0;
    int enough = Distance::never;
  };

  Value value_by_detour(const Position& position, const DrawCounts& counts, Side winner);
  int turns_needed(const Position& position, Side winner, int allowed);
  int turns_in_table(const Position& position, Side winner) const;
  /// Whether the position can be looked up, once its table has been looked for.
  bool bring_table(const Position& position);

  Tablebase& tablebase_;
  const Position& position_;
  const History& history_;
  std::vector<Position> spent_;  ///< Those that have stood twice.
  /// Each turn of a shortest win is nearer the end, so one this short can meet none of them.
  int safe_turns_ = Distance::never;
  std::unordered_map<Key, Bounds> bounds_;
  /// Once they are used up, the tables are taken at their word.
  int visits_left_ = 200'000;
};

}  // namespace tavli::computer::dama
