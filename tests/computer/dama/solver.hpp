#pragma once

#include <optional>
#include <vector>

#include "dama/position.hpp"

namespace tavli::test {

/// Solves every ending of some White pieces against one Black piece, with no limit on its length.
/// It tries everything, and shares only the move generator with the computer player.
class EndingSolver {
 public:
  enum class Ranks : std::uint8_t { kings, kings_and_men };

  EndingSolver(const dama::Rules& rules, int white_pieces, Ranks ranks);

  const std::vector<dama::Position>& positions() const { return positions_; }
  /// How many turns the game lasts with best play: odd if the mover wins, even if it loses, and
  /// nothing if neither side can force a win.
  std::optional<int> length(const dama::Position& position) const;
  /// The positions with all the pieces and White to move that White wins, the longest wins first.
  std::vector<dama::Position> white_wins() const;
  /// The move with which a lost side holds out longest, or escapes if it can.
  dama::Move best_defence(const dama::Position& position) const;

 private:
  static constexpr std::int8_t unknown = -1;

  void add_pieces(const dama::Position& so_far, Side side, int more);
  std::size_t index_of(const dama::Position& position) const;
  int length_found(const dama::Position& position) const;
  bool lasts(const dama::Position& position, int turns) const;

  const dama::Rules& rules_;
  int white_pieces_;
  std::vector<dama::Rank> ranks_;
  std::vector<dama::Position> positions_;
  std::vector<std::int8_t> lengths_;
};

}  // namespace tavli::test
