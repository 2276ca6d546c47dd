#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "computer/fevga/chances.hpp"
#include "fevga/play.hpp"

namespace tavli::computer::fevga {

/// The chance of needing exactly so many rolls. Ninety pips take at most thirty.
using RollChances = std::array<float, 32>;

/// How many rolls each of up to 131,072 numbered boards takes to become board 0, when it is played
/// to take the fewest on average.
class RollTable {
 public:
  /// `each_step(entry, visit)` is called for each board from 1 on. It calls `visit(die, next)` for
  /// each step, at least once for every die, and `next` must be lower than `entry`.
  RollTable(int size, auto each_step) : means_(size), chances_(size) {
    chances_[0] = {1};
    std::vector<BestSteps> best(size);
    for (int entry = 1; entry < size; ++entry) fill(entry, each_step, best);
  }

  float mean(int entry) const { return means_[entry]; }
  const RollChances& chances(int entry) const { return chances_[entry]; }

 private:
  /// An entry below its mean in 2048ths of a roll, so that the least is the best.
  using Goal = std::uint32_t;
  static constexpr int entry_bits = 17;
  /// The best entry to reach by playing a die once, twice and so on, as [times - 1][die - 1].
  /// With these, a roll is worked out by trying its first step alone.
  using BestSteps = std::array<std::array<Goal, die_faces>, tavli::fevga::most_steps>;

  void fill(int entry, auto& each_step, std::vector<BestSteps>& best) {
    const auto improve = [](Goal& kept, Goal found) { kept = std::min(kept, found); };
    BestSteps steps;
    std::array<std::array<Goal, die_faces>, die_faces> pairs;
    for (auto& row : steps) row.fill(~Goal{});
    for (auto& row : pairs) row.fill(~Goal{});
    each_step(entry, [&](int die, int next) {
      improve(steps[0][die - 1], static_cast<Goal>(means_[next] * 2048) << entry_bits | next);
      for (std::size_t i = 1; i < steps.size(); ++i)
        improve(steps[i][die - 1], best[next][i - 1][die - 1]);
#pragma GCC unroll 6
      for (int i = 0; i < die_faces; ++i) improve(pairs[die - 1][i], best[next][0][i]);
    });
    best[entry] = steps;

    float mean = 1;
    RollChances chances{};
    for (const Roll roll : all_rolls) {
      const int high = roll.high() - 1;
      const int low = roll.low() - 1;
      const Goal goal =
          roll.is_double() ? steps.back()[high] : std::min(pairs[high][low], pairs[low][high]);
      const Goal next = goal % (1 << entry_bits);
      const float share = share_of(roll);
      mean += share * means_[next];
#pragma GCC unroll 8
      for (std::size_t i = 0; i < chances.size(); ++i) chances[i] += share * chances_[next][i];
    }
    means_[entry] = mean;
    std::copy(chances.begin(), chances.end() - 1, chances_[entry].begin() + 1);
  }

  std::vector<float> means_;
  std::vector<RollChances> chances_;
};

}  // namespace tavli::computer::fevga
