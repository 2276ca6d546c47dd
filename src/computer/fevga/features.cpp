#include "computer/fevga/features.hpp"

#include <algorithm>

namespace tavli::computer::fevga {
namespace {

constexpr SideFeatures::Count count(int number) { return static_cast<SideFeatures::Count>(number); }

void describe_walls(const Checkers& own, Points blocked, SideFeatures& side) {
  int longest = 0;
  int longest_top = head;
  for (Points tops = blocked & ~(blocked >> 1) & blocked << 1; tops != 0; tops &= tops - 1) {
    const int top = lowest(tops);
    const int length = std::countl_one(blocked << (31 - top));
    side.walls[top - 2] = count(length - 1);
    longest_top = length > longest ? top : longest_top;
    longest = std::max(longest, length);
  }
  side.longest_wall = count(longest);
  if (longest < 3) return;
  int behind = 0;
  for (const int point : Each{own.held() & ~up_to(longest_top)}) behind += own.at(point);
  side.behind_wall = count(behind);
}

/// Returns the side's pip count.
int describe(const Checkers& own, const Checkers& their, SideFeatures& side) {
  const Points blocked = opposite_points(their.held()) & up_to(own.rearmost());
  Points spare = own.held() & ~opposite_points(up_to(their.rearmost()));
  int pips = 0;
  int pips_outside = 0;
  std::array<SideFeatures::Count, head + 1> blocked_dice{};
  for (Points rest = own.held(); rest != 0; rest &= rest - 1) {
    const int point = lowest(rest);
    const int checkers = own.at(point);
    pips += checkers * point;
    pips_outside += checkers * std::max(point - home_edge, 0);
    spare |= Points{checkers > 1} << point;
    side.checkers[point] = count(checkers);
    blocked_dice[point] = count(std::popcount(blocked << (die_faces + 1) >> point & up_to(6)));
  }
  side.checkers[off] = count(own.at(off));
  std::copy(blocked_dice.begin() + home_edge + 1, blocked_dice.end(), side.blocked_dice.begin());

  for (int die = 1; die <= die_faces; ++die) {
    const Points playable = (up_to(head) & ~blocked) << die;
    const Points once = spare & playable;
    side.sources[die - 1] = count(std::popcount(own.held() & playable));
    side.spare_moves[die - 1] = count(std::popcount(once) + std::popcount(once >> die & playable));
  }
  describe_walls(own, blocked, side);
  side.pips = count(pips / 12);
  side.pips_outside = count((pips_outside + 5) / 6);
  side.rearmost = count(own.rearmost());
  side.foremost = count(own.at(off) > 0 || own.all_off() ? off : lowest(own.held()));
  return pips;
}

Features describe(const Position& position) {
  FeatureFields fields{};
  const int mover_pips = describe(position.mover, position.waiter, fields.mover);
  const int waiter_pips = describe(position.waiter, position.mover, fields.waiter);
  fields.lead = count(std::clamp(waiter_pips - mover_pips + 52, 0, 255) / 2);
  auto features = std::bit_cast<Features>(fields);
  for (std::size_t i = 0; i < features.size(); ++i) {
    features[i] = std::min(features[i], feature_limits[i]);
  }
  return features;
}

TAVLI_FOR_AVX2 Features describe_with_avx2(const Position& position) { return describe(position); }

}  // namespace

Features features_of(const Position& position, Instructions instructions) {
  return instructions == Instructions::avx2 ? describe_with_avx2(position) : describe(position);
}

}  // namespace tavli::computer::fevga
