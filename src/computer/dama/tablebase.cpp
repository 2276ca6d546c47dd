#include "computer/dama/tablebase.hpp"

#include <algorithm>

namespace tavli::computer::dama {
namespace {

/// Larger than any length, so that a win's merit is positive and a loss's negative.
constexpr int instant_win = 1000;
constexpr int moves_in_sight = 8;

}  // namespace

Tablebase::Tablebase(const Rules& rules) : rules_(rules), sets_{{{0}}} {
  const int largest = rules.king_range == KingRange::one_step ? most_on_a_side : most_on_a_side - 1;
  for (int size = 1; size <= largest; ++size) {
    for (const Square last : Each{rules.board.squares()}) {
      sets_before_[size][last] = static_cast<std::uint32_t>(sets_[size].size());
      for (const Bits others : sets_[size - 1]) {
        if (others < bit(last)) sets_[size].push_back(others | bit(last));
      }
    }
  }
}

bool Tablebase::covers(const Rules& rules, const Position& position) {
  // Kings that step have so few moves that one more is affordable.
  const bool small = rules.king_range == KingRange::one_step && rules.board.size() == 8;
  return position.kings == position.occupied() && count(position.kings) <= (small ? 5 : 4);
}

bool Tablebase::prepare(const Position& position, const SearchLimits& limits) {
  const auto [more, fewer] = forces_of(position);
  for (int weaker = 1; weaker <= fewer; ++weaker) {
    for (int stronger = weaker; stronger <= more; ++stronger) {
      if (!solve({stronger, weaker}, limits)) return false;
    }
  }
  return true;
}

void Tablebase::keep_best(SearchRoot& root) const {
  const auto merit = [&](const Candidate& each) { return merit_of(root.position, each.move); };
  const Candidate best = std::ranges::max(root.candidates, {}, merit);
  const auto countdown = root.history.countdown(rules_, root.position);
  int least = merit(best);
  if (countdown && countdown->moves_left <= moves_in_sight && !value_of(root, best.move)) {
    least = least > 0 ? 1 : -instant_win;
  }
  std::erase_if(root.candidates, [&](const Candidate& each) { return merit(each) < least; });
}

Move Tablebase::best_move(const Position& position) const {
  const MoveList moves(rules_, position);
  return std::ranges::max(moves, {}, [&](Move move) { return merit_of(position, move); });
}

std::optional<Value> Tablebase::value_of(const SearchRoot& root, Move move) const {
  const int merit = merit_of(root.position, move);
  if (merit == 0) return 0;
  const int turns = instant_win - std::abs(merit);
  History history = root.history;
  Position position = root.position;
  for (int left = turns - 1; left > 0; --left) {
    history = history.after(rules_, position, move);
    position = position.after(move);
    const auto countdown = history.countdown(rules_, position);
    if (history.draw(rules_, position) || (countdown && 2 * countdown->moves_left - 1 < left)) {
      return std::nullopt;
    }
    move = best_move(position);
  }
  return merit > 0 ? won - turns : turns - won;
}

Tablebase::Forces Tablebase::forces_of(const Position& position) {
  return std::minmax({count(position.mover), count(position.enemy)}, std::greater());
}

std::size_t Tablebase::rank_of(Bits kings) const {
  std::size_t rank = 0;
  int size = 0;
  for (const Square king : Each{kings}) rank += sets_before_[++size][king];
  return rank;
}

/// Kings move alike for both colours, so only who is to move matters: the lowest bit says whether
/// that is the weaker side.
std::uint32_t Tablebase::index_of(const Position& position, Forces forces) const {
  const bool weaker = count(position.mover) < forces.first;
  const std::size_t more = rank_of(weaker ? position.enemy : position.mover);
  const std::size_t fewer = rank_of(weaker ? position.mover : position.enemy);
  return static_cast<std::uint32_t>(2 * (more * sets_[forces.second].size() + fewer) + weaker);
}

Position Tablebase::position_at(std::uint32_t index, Forces forces) const {
  const std::vector<Bits>& smaller = sets_[forces.second];
  const Bits more = sets_[forces.first][index / 2 / smaller.size()];
  const Bits fewer = smaller[index / 2 % smaller.size()];
  return index % 2 == 0 ? Position{more, fewer, more | fewer} : Position{fewer, more, more | fewer};
}

int Tablebase::merit_of(const Position& position, Move move) const {
  const Position next = position.after(move);
  if (next.mover == 0) return instant_win - 1;
  const Forces forces = forces_of(next);
  const int length = solutions_.at(forces).lengths[index_of(next, forces)];
  if (length == drawn) return 0;
  return length % 2 == 0 ? instant_win - (length + 1) : length + 1 - instant_win;
}

bool Tablebase::solve(Forces forces, const SearchLimits& limits) {
  Solution& solution = solutions_[forces];
  const std::size_t size = 2 * sets_[forces.first].size() * sets_[forces.second].size();
  solution.lengths.resize(size, drawn);
  solution.hopes.resize(size);
  std::uint32_t work = 0;
  const auto must_stop = [&] { return ++work % 1024 == 0 && limits.is_time_up(); };

  for (; solution.begun < size; ++solution.begun) {
    if (must_stop()) return false;
    begin(solution, solution.begun, forces);
  }
  for (int length = 0; length < drawn; ++length) {
    for (auto& captures = solution.captures[length]; !captures.empty(); captures.pop_back()) {
      if (must_stop()) return false;
      tell(solution, captures.back(), length);
    }
    for (auto& news = solution.news[length]; !news.empty(); news.pop_back()) {
      if (must_stop()) return false;
      tell_predecessors(solution, news.back(), forces);
    }
    solution.captures[length].shrink_to_fit();
    solution.news[length].shrink_to_fit();
  }
  return true;
}

/// Captures lead to smaller tables, which are ready, so a position that must capture is settled at
/// once.
void Tablebase::begin(Solution& solution, std::uint32_t index, Forces forces) const {
  const Position position = position_at(index, forces);
  const bool mirrored = index % 2 == 1 && forces.first == forces.second;
  if (mirrored || (position.mover & position.enemy) != 0) return;
  const MoveList moves(rules_, position);
  int best = -instant_win;
  int plain = 0;
  for (const Move move : moves) {
    if (move.captures()) best = std::max(best, merit_of(position, move));
    plain += move.captures() ? 0 : 1;
  }
  const int length = instant_win - std::abs(best);
  if (plain > 0) {
    const bool may_capture = moves[0].captures();
    solution.hopes[index] = static_cast<std::uint8_t>(plain + (may_capture ? 1 : 0));
    if (may_capture && best != 0) solution.captures.at(length - 1).push_back(index);
  } else if (best != 0) {
    solution.lengths[index] = static_cast<std::uint8_t>(length);
    solution.news.at(length).push_back(index);
  }
}

/// One of the position's moves leads to a game of that length.
inline void Tablebase::tell(Solution& solution, std::uint32_t index, int length) {
  std::uint8_t& hopes = solution.hopes[index];
  if (hopes == 0 || (length % 2 == 1 && --hopes > 0)) return;
  hopes = 0;
  solution.lengths[index] = static_cast<std::uint8_t>(length + 1);
  solution.news.at(length + 1).push_back(index);
}

/// A king's plain move can be made backwards, so the last mover's moves lead to the predecessors.
void Tablebase::tell_predecessors(Solution& solution, std::uint32_t index, Forces forces) const {
  const int length = solution.lengths[index];
  const auto [waiting, moved, kings, side] = position_at(index, forces);
  for (const Move move : MoveList(rules_, {moved, waiting, kings, side}, 0)) {
    const Bits earlier = moved ^ bit(move.from()) ^ bit(move.to());
    tell(solution, index_of({earlier, waiting}, forces), length);
  }
}

}  // namespace tavli::computer::dama
