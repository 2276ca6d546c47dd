#pragma once

#include <optional>
#include <vector>

#include "dama/position.hpp"

namespace tavli::test {

/// Solves every ending of kings alone, from some White kings against one Black king downwards. It
/// tries everything, and shares only the move generator with the computer player.
class KingEndings {
 public:
  KingEndings(const dama::Rules& rules, int white_kings);

  /// How many turns the game lasts with best play: odd if the mover wins, even if it loses, and
  /// nothing if neither side can force a win.
  std::optional<int> length(const dama::Position& position) const;
  /// The positions with all the kings and White to move that White wins, the longest wins first.
  std::vector<dama::Position> white_wins() const;
  /// The move with which a lost side holds out longest, or escapes if it can.
  dama::Move best_defence(const dama::Position& position) const;

 private:
  static constexpr int unknown = -1;

  void add_positions(dama::Bits white, int more);
  int length_found(const dama::Position& position) const;
  bool lasts(const dama::Position& position, int turns) const;

  const dama::Rules& rules_;
  int white_kings_;
  std::vector<dama::Position> positions_;
  std::vector<std::int8_t> lengths_;
};

}  // namespace tavli::test
