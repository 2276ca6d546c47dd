#include "computer/dama/solver.hpp"

#include <algorithm>

#include "dama/movegen.hpp"

namespace tavli::test {

using namespace dama;

EndingSolver::EndingSolver(const Rules& rules, int white_pieces, Ranks ranks)
    : rules_(rules), white_pieces_(white_pieces), ranks_{Rank::king} {
  if (ranks == Ranks::kings_and_men) ranks_.push_back(Rank::man);
  std::size_t size = 2;
  for (int piece = 0; piece <= white_pieces; ++piece) size *= ranks_.size() * square_limit + 1;
  lengths_.assign(size, unknown);
  add_pieces({}, Side::black, 1);

  std::vector<Position> open = positions_;
  for (int turns = 0, idle = 0; idle < 2; ++turns) {
    const auto solved = std::erase_if(open, [&](const Position& position) {
      if (!lasts(position, turns)) return false;
      lengths_[index_of(position)] = static_cast<std::int8_t>(turns);
      return true;
    });
    idle = solved == 0 ? idle + 1 : 0;
  }
}

void EndingSolver::add_pieces(const Position& so_far, Side side, int more) {
  for (const Square square : Each{rules_.board.squares() & ~so_far.occupied()}) {
    for (const Rank rank : ranks_) {
      if (bit(square) < so_far.of(side)) continue;
      if (rank == Rank::man && has(rules_.board.far_row(side), square)) continue;
      Position next = so_far;
      next.put(square, {side, rank});
      if (side == Side::white) {
        positions_.push_back(next);
        positions_.push_back({next.enemy, next.mover, next.kings, Side::black});
      }
      const int left = side == Side::black ? white_pieces_ : more - 1;
      if (left > 0) add_pieces(next, Side::white, left);
    }
  }
}

std::size_t EndingSolver::index_of(const Position& position) const {
  std::size_t index = 0;
  for (const Side side : both_sides) {
    for (const Square square : Each{position.of(side)}) {
      index = index * (ranks_.size() * square_limit + 1) + 1 + square +
              (has(position.kings, square) ? 0 : square_limit);
    }
  }
  return 2 * index + static_cast<std::size_t>(position.to_move);
}

int EndingSolver::length_found(const Position& position) const {
  return position.mover == 0 ? 0 : lengths_[index_of(position)];
}

/// Whether the game ends within that many turns, given all that end sooner.
bool EndingSolver::lasts(const Position& position, int turns) const {
  const bool seeking_win = turns % 2 == 1;
  for (const Move move : MoveList(rules_, position)) {
    const int after = length_found(position.after(move));
    if (seeking_win && after == turns - 1) return true;
    if (!seeking_win && (after == unknown || after % 2 == 0)) return false;
  }
  return !seeking_win;
}

std::optional<int> EndingSolver::length(const Position& position) const {
  const int found = length_found(position);
  return found == unknown ? std::nullopt : std::optional(found);
}

std::vector<Position> EndingSolver::white_wins() const {
  std::vector<Position> wins;
  std::ranges::copy_if(positions_, std::back_inserter(wins), [&](const Position& position) {
    return position.to_move == Side::white && count(position.mover) == white_pieces_ &&
           length_found(position) % 2 == 1;
  });
  std::ranges::stable_sort(wins, std::greater(),
                           [&](const Position& position) { return length_found(position); });
  return wins;
}

Move EndingSolver::best_defence(const Position& position) const {
  const MoveList moves(rules_, position);
  return *std::ranges::max_element(moves, {}, [&](Move move) {
    const int after = length_found(position.after(move));
    return after % 2 == 1 ? after : 1000;
  });
}

}  // namespace tavli::test
