#include "computer/dama/solver.hpp"

#include <algorithm>

#include "dama/movegen.hpp"

namespace tavli::test {
namespace {

using namespace dama;

constexpr std::size_t king_digits = square_limit + 1;

std::size_t index_of(const Position& position) {
  std::size_t index = 0;
  for (const Square king : Each{position.of(Side::white)}) index = index * king_digits + king + 1;
  index = index * king_digits + first(position.of(Side::black));
  return 2 * index + static_cast<std::size_t>(position.to_move);
}

}  // namespace

KingEndings::KingEndings(const Rules& rules, int white_kings)
    : rules_(rules), white_kings_(white_kings) {
  std::size_t size = 2 * king_digits;
  for (int king = 0; king < white_kings; ++king) size *= king_digits;
  lengths_.assign(size, unknown);
  add_positions(0, white_kings);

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

void KingEndings::add_positions(Bits white, int more) {
  for (const Square square : Each{rules_.board.squares() & ~white}) {
    if (white != 0) {
      positions_.push_back({white, bit(square), white | bit(square), Side::white});
      positions_.push_back({bit(square), white, white | bit(square), Side::black});
    }
    if (more > 0 && bit(square) > white) add_positions(white | bit(square), more - 1);
  }
}

int KingEndings::length_found(const Position& position) const {
  return position.mover == 0 ? 0 : lengths_[index_of(position)];
}

/// Whether the game ends within that many turns, given all that end sooner.
bool KingEndings::lasts(const Position& position, int turns) const {
  const bool seeking_win = turns % 2 == 1;
  for (const Move move : MoveList(rules_, position)) {
    const int after = length_found(position.after(move));
    if (seeking_win && after == turns - 1) return true;
    if (!seeking_win && (after == unknown || after % 2 == 0)) return false;
  }
  return !seeking_win;
}

std::optional<int> KingEndings::length(const Position& position) const {
  const int found = length_found(position);
  return found == unknown ? std::nullopt : std::optional(found);
}

std::vector<Position> KingEndings::white_wins() const {
  std::vector<Position> wins;
  std::ranges::copy_if(positions_, std::back_inserter(wins), [&](const Position& position) {
    return position.to_move == Side::white && count(position.mover) == white_kings_ &&
           length_found(position) % 2 == 1;
  });
  std::ranges::stable_sort(wins, std::greater(),
                           [&](const Position& position) { return length_found(position); });
  return wins;
}

Move KingEndings::best_defence(const Position& position) const {
  const MoveList moves(rules_, position);
  return *std::ranges::max_element(moves, {}, [&](Move move) {
    const int after = length_found(position.after(move));
    return after % 2 == 1 ? after : 1000;
  });
}

}  // namespace tavli::test
