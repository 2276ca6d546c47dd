#include "fevga/movegen.hpp"

#include <algorithm>
#include <bitset>
#include <utility>

namespace tavli::fevga {
namespace {

/// The ways to choose four points, with repeats, from the 24 and "none".
constexpr std::size_t result_keys = 20475;

/// The result of a double depends only on which points were left, so it is numbered by them.
std::size_t key_of_double(const Play& play, int from) {
  const auto source = [&play](int i) { return i < play.size() ? play.from(i) : 0; };
  unsigned a = source(0);
  unsigned b = source(1);
  unsigned c = source(2);
  unsigned d = from;
  const auto order = [](unsigned& low, unsigned& high) {
    const unsigned least = std::min(low, high);
    high += low - least;
    low = least;
  };
  order(a, b);
  order(c, d);
  order(a, c);
  order(b, d);
  order(b, c);
  return a + b * (b + 1) / 2 + c * (c + 1) * (c + 2) / 6 + d * (d + 1) * (d + 2) * (d + 3) / 24;
}

/// Numbers the result of two unlike dice by the point that each left. Where it makes no
/// difference which die did what, the points are put in a fixed order.
std::size_t key_of_pair(const Play& first, int from, int die, Roll roll) {
  const auto key = [](int by_high, int by_low) { return by_high * (head + 1) + by_low; };
  const int to = landing(from, die);
  const auto [nearer, further] = std::minmax({first.from(0), from});
  if (first.to(0) == from || to == first.from(0)) return key(further, 0);
  if (first.to(0) == off && to == off) return key(further, nearer);
  return die == roll.high() ? key(from, first.from(0)) : key(first.from(0), from);
}

/// Tries the steps in every order, since the head and prime rules can allow one order and not
/// another, but goes on from each result only once.
class Lister {
 public:
  explicit Lister(PlayList& plays) : plays_(plays) {}

  Rank best() const { return best_; }

  void visit(const MidTurn& turn) {
    offer(turn);
    for (const int die : Each{turn.dice()}) {
      for (const int from : Each{turn.sources(die)}) {
        if (is_new(turn, from, die)) visit(turn.after(from, die));
      }
    }
  }

 private:
  bool is_new(const MidTurn& turn, int from, int die) {
    const Roll roll = turn.roll();
    if (!roll.is_double() && turn.play().size() == 0) return true;
    const std::size_t key = roll.is_double() ? key_of_double(turn.play(), from)
                                             : key_of_pair(turn.play(), from, die, roll);
    if (seen_[key]) return false;
    seen_[key] = true;
    return true;
  }

  void offer(const MidTurn& turn) {
    const Rank rank = turn.rank();
    if (rank < best_ || rank == forbidden) return;
    // The last checker may go off in one step or two.
    if (turn.checkers().all_off() && std::exchange(has_won_, true)) return;
    if (rank > best_) plays_.clear();
    best_ = rank;
    plays_.push_back(turn.play());
  }

  PlayList& plays_;
  Rank best_ = forbidden;
  bool has_won_ = false;
  std::bitset<result_keys> seen_;
};

}  // namespace

Rank list_plays(const Rules& rules, const Position& position, Roll roll, PlayList& plays) {
  // The pass stands even if it is forbidden itself, as it can be in a position that was set up.
  plays.clear();
  plays.push_back(Play{});
  Lister lister(plays);
  lister.visit(MidTurn(rules, position, roll));
  return lister.best();
}

std::uint64_t count_leaves(const Rules& rules, const Position& position, int depth) {
  if (depth <= 0) return 1;
  if (position.is_over()) return 0;
  std::uint64_t leaves = 0;
  PlayList plays;
  for (const Roll roll : all_rolls) {
    list_plays(rules, position, roll, plays);
    if (depth == 1) {
      leaves += plays.size();
      continue;
    }
    for (const Play& play : plays) {
      leaves += count_leaves(rules, position.after(play.applied_to(position.mover)), depth - 1);
    }
  }
  return leaves;
}

}  // namespace tavli::fevga
