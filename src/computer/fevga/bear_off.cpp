#include "computer/fevga/bear_off.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "fevga/play.hpp"

namespace tavli::computer::fevga {

using namespace tavli::fevga;

namespace {

/// The ways to put fewer than n checkers on k points, as [k][n].
constexpr auto layouts_under = [] {
  std::array<std::array<int, checkers_per_side + 2>, home_edge + 1> ways{};
  std::fill(ways[0].begin() + 1, ways[0].end(), 1);
  for (std::size_t k = 1; k < ways.size(); ++k) {
    for (std::size_t n = 1; n < ways[k].size(); ++n) ways[k][n] = ways[k][n - 1] + ways[k - 1][n];
  }
  return ways;
}();

/// Numbers the home boards so that every step leads to a lower one, and fewer checkers come first.
int number_of(const Checkers& checkers) {
  int number = 0;
  int so_far = 0;
  for (int points = 1; points <= home_edge; ++points) {
    so_far += checkers.at(home_edge + 1 - points);
    number += layouts_under[points][so_far];
  }
  return number;
}

/// How much lower a board's number gets when one checker goes from a point all the way off.
std::array<int, home_edge + 1> drops_of(const Checkers& checkers) {
  std::array<int, home_edge + 1> drops{};
  int so_far = checkers_per_side - checkers.at(off);
  for (int point = 1; point <= home_edge; ++point) {
    drops[point] = drops[point - 1] + layouts_under[home_edge - point][so_far];
    so_far -= checkers.at(point);
  }
  return drops;
}

/// The home board with the next number.
Checkers next_board(Checkers checkers) {
  int point = home_edge;
  while (point > 1 && checkers.at(point - 1) == 0) --point;
  for (int higher = point + 1; higher <= home_edge; ++higher) {
    while (checkers.at(higher) > 0) checkers.move(higher, point);
  }
  checkers.move(point - 1, point);
  return checkers;
}

/// The chance of needing exactly so many rolls. Ninety pips take at most thirty.
using RollChances = std::array<float, 32>;

/// How many rolls each home board takes until only so many checkers are left.
class RollTable {
 public:
  explicit RollTable(int left) : last_finished_(layouts_under[home_edge][left + 1] - 1) {
    const int size = layouts_under[home_edge].back() - last_finished_;
    means_.reserve(size);
    chances_.reserve(size);
    means_.push_back(0);
    chances_.push_back({1});
    std::vector<BestSteps> best(size);
    Checkers checkers;
    checkers.put(home_edge, left);
    for (int entry = 1; entry < size; ++entry) {
      checkers = next_board(checkers);
      add_entry(checkers, best);
    }
  }

  float mean(const Checkers& checkers) const { return means_[entry_of(checkers)]; }
  const RollChances& chances(const Checkers& checkers) const {
    return chances_[entry_of(checkers)];
  }

 private:
  /// An entry below its mean in 4096ths of a roll, so that the least is the best.
  using Goal = std::uint32_t;
  /// The best entry to reach by playing a die once, twice and so on, as [times - 1][die - 1].
  /// With these, a roll is worked out by trying its first step alone.
  using BestSteps = std::array<std::array<Goal, die_faces>, most_steps>;

  int entry_of(const Checkers& checkers) const {
    return std::max(number_of(checkers) - last_finished_, 0);
  }

  void add_entry(const Checkers& checkers, std::vector<BestSteps>& best) {
    const auto entry = static_cast<int>(means_.size());
    const auto improve = [](Goal& kept, Goal found) { kept = std::min(kept, found); };
    const auto drops = drops_of(checkers);
    BestSteps steps;
    std::array<std::array<Goal, die_faces>, die_faces> pairs;
    for (auto& row : steps) row.fill(~Goal{});
    for (auto& row : pairs) row.fill(~Goal{});
    for (int die = 1; die <= die_faces; ++die) {
      const Points sources = checkers.held() & ~up_to(std::min(die, checkers.rearmost()) - 1);
      for (const int from : Each{sources}) {
        const int next = std::max(entry - drops[from] + drops[landing(from, die)], 0);
        improve(steps[0][die - 1], static_cast<Goal>(means_[next] * 4096) << 16 | next);
        for (int i = 1; i < most_steps; ++i) improve(steps[i][die - 1], best[next][i - 1][die - 1]);
#pragma GCC unroll 6
        for (int i = 0; i < die_faces; ++i) improve(pairs[die - 1][i], best[next][0][i]);
      }
    }
    best[entry] = steps;

    float mean = 1;
    RollChances chances{};
    for (const Roll roll : all_rolls) {
      const int high = roll.high() - 1;
      const int low = roll.low() - 1;
      const auto next = static_cast<std::uint16_t>(
          roll.is_double() ? steps.back()[high] : std::min(pairs[high][low], pairs[low][high]));
      const float share = share_of(roll);
      mean += share * means_[next];
#pragma GCC unroll 8
      for (std::size_t i = 0; i < chances.size(); ++i) chances[i] += share * chances_[next][i];
    }
    means_.push_back(mean);
    std::copy(chances.begin(), chances.end() - 1, chances_.emplace_back().begin() + 1);
  }

  int last_finished_;
  std::vector<float> means_;
  std::vector<RollChances> chances_;
};

const RollTable& to_finish() {
  static const RollTable table(0);
  return table;
}

const RollTable& to_save_the_double() {
  static const RollTable table(checkers_per_side - 1);
  return table;
}

/// The chance that the side which rolls second gets there first.
float second_arrives_first(const RollChances& first, const RollChances& second) {
  float chance = 0;
  float second_is_there = 0;
  for (std::size_t rolls = 0; rolls < first.size(); ++rolls) {
    chance += first[rolls] * second_is_there;
    second_is_there += second[rolls];
  }
  return std::min(chance, 1.0F);
}

}  // namespace

double mean_rolls_to_bear_off(const Checkers& checkers) { return to_finish().mean(checkers); }

Chances bear_off_chances(const Position& position) {
  const RollChances& mover = to_finish().chances(position.mover);
  const RollChances& waiter = to_finish().chances(position.waiter);
  Chances chances{.win = 1 - second_arrives_first(mover, waiter)};
  if (stake_against(position.waiter) == Stake::doubled) {
    chances.win_double =
        1 - second_arrives_first(mover, to_save_the_double().chances(position.waiter));
  }
  if (stake_against(position.mover) == Stake::doubled) {
    chances.lose_double =
        second_arrives_first(to_save_the_double().chances(position.mover), waiter);
  }
  return chances;
}

}  // namespace tavli::computer::fevga
