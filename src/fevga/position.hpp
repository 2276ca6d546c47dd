#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <numeric>
#include <optional>

#include <tavli/fevga/fevga.hpp>

#include "core/both.hpp"

namespace tavli::fevga {

inline constexpr int checkers_per_side = 15;
inline constexpr int prime_length = 6;

// Points, in either side's own numbering.
inline constexpr int off = 0;
inline constexpr int home_edge = 6;
inline constexpr int head = 24;
/// Where a first checker that runs alone frees the others: just past the opposing head.
inline constexpr int runner_goal = 11;

/// The other side's number for a point.
constexpr int opposite(int point) { return (point + 11) % head + 1; }
/// A point of its owner's, as the reader numbers it.
constexpr int renumbered(int point, Side owner, Side reader) {
  return owner == reader || point == off ? point : opposite(point);
}

/// A set of points: bit p stands for point p.
using Points = std::uint32_t;

constexpr Points only(int point) { return Points{1} << point; }
constexpr Points up_to(int point) { return only(point + 1) - only(1); }
constexpr bool has(Points points, int point) { return (points & only(point)) != 0; }
/// The highest point of the set, or `off` if it is empty.
constexpr int highest(Points points) { return 31 - std::countl_zero(points | only(off)); }
constexpr int lowest(Points points) { return std::countr_zero(points); }

/// The points of a set for a range-for loop, highest first.
struct Each {
  Points rest = 0;

  constexpr Each begin() const { return *this; }
  static constexpr Each end() { return {}; }
  constexpr int operator*() const { return highest(rest); }
  constexpr void operator++() { rest ^= only(highest(rest)); }
  bool operator==(const Each&) const = default;
};

/// The same points in the other side's numbering.
constexpr Points opposite_points(Points points) {
  return (points & up_to(12)) << 12 | (points >> 12 & up_to(12));
}

/// The lowest point of every six in a row.
constexpr Points primes_in(Points points) {
  const Points pairs = points & points >> 1;
  return pairs & pairs >> 2 & pairs >> 4;
}

/// One side's fifteen checkers, in its own numbering. They are all borne off until some are put.
class Checkers {
 public:
  constexpr int at(int point) const { return counts_[point]; }
  constexpr Points held() const { return held_; }
  constexpr int rearmost() const { return highest(held_); }
  constexpr bool all_home() const { return held_ <= up_to(home_edge); }
  constexpr bool all_off() const { return held_ == 0; }

  constexpr int pips() const {
    int sum = 0;
    for (int point = 1; point <= head; ++point) sum += point * at(point);
    return sum;
  }

  /// The pips that bring every checker home.
  constexpr int pips_outside() const {
    int sum = 0;
    for (int point = home_edge + 1; point <= head; ++point) sum += (point - home_edge) * at(point);
    return sum;
  }

  /// Brings borne-off checkers onto a point, to set up a position.
  constexpr void put(int point, int count) {
    for (int i = 0; i < count; ++i) move(off, point);
  }

  /// Whether the step takes one of these checkers forward, whatever the dice and the rules say.
  constexpr bool can_make(Step step) const {
    return number(step.from) <= head && step.to < step.from && has(held_, number(step.from));
  }

  constexpr void move(int from, int to) {
    --counts_[from];
    ++counts_[to];
    const Points emptied = counts_[from] == 0 ? only(from) : 0;
    held_ = ((held_ & ~emptied) | only(to)) & ~only(off);
  }

  bool operator==(const Checkers&) const = default;

 private:
  std::array<std::uint8_t, head + 1> counts_{checkers_per_side};
  Points held_ = 0;
};

/// What a side with these checkers would lose if the game ended now.
constexpr Stake stake_against(const Checkers& loser) {
  return loser.at(off) == 0 ? Stake::doubled : Stake::single;
}

struct Position {
  Checkers mover;
  Checkers waiter;
  Side to_move = Side::white;

  constexpr const Checkers& of(Side side) const { return side == to_move ? mover : waiter; }
  constexpr bool is_over() const { return mover.all_off() || waiter.all_off(); }
  /// Each side's 12 to 1 are the other's 24 to 13, which it has then left for good.
  constexpr bool is_race() const { return (mover.held() | waiter.held()) <= up_to(head / 2); }
  /// The position once the mover has played to `moved`.
  constexpr Position after(const Checkers& moved) const { return {waiter, moved, other(to_move)}; }

  constexpr std::optional<Outcome> outcome() const {
    if (!is_over()) return std::nullopt;
    const Side winner = waiter.all_off() ? other(to_move) : to_move;
    return Outcome{winner, Ending::borne_off, stake_against(of(other(winner)))};
  }

  bool operator==(const Position&) const = default;
};

/// Checkers as someone has put them, not yet checked. Those that are missing are borne off.
struct Setup {
  Side to_move{};
  BySide<std::array<int, head + 1>> counts;  ///< By point, in each side's own numbers.
};

inline Result<Position, Refusal> from_setup(const Setup& setup) {
  BySide<Checkers> sides;
  for (const Side side : both_sides) {
    const auto& counts = setup.counts[side];
    const int total = std::accumulate(counts.begin() + 1, counts.end(), 0);
    if (total > checkers_per_side) {
      return Refusal{.cause = Refusal::Cause::too_many_checkers, .side = side, .count = total};
    }
    for (int point = 1; point <= head; ++point) sides[side].put(point, counts[point]);
  }
  const Points white = sides[Side::white].held();
  const Points black = opposite_points(sides[Side::black].held());
  if ((white | black) == 0) return Refusal{Refusal::Cause::empty_board};
  if (const int shared = highest(white & black); shared != off) {
    return Refusal{Refusal::Cause::point_shared, Side::white, shared, opposite(shared)};
  }
  return Position{sides[setup.to_move], sides[other(setup.to_move)], setup.to_move};
}

constexpr Position starting_position(Side first) {
  Checkers checkers;
  checkers.put(head, checkers_per_side);
  return {checkers, checkers, first};
}

}  // namespace tavli::fevga
