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

Pips count_portably(const Checkers& own, Points blocked, Points past, SideFeatures& side) {
  Points spare = past;
  Pips pips;
  std::array<SideFeatures::Count, head + 1> blocked_dice{};
  for (Points rest = own.held(); rest != 0; rest &= rest - 1) {
    const int point = lowest(rest);
    const int checkers = own.at(point);
    pips.all += checkers * point;
    pips.outside += checkers * std::max(point - home_edge, 0);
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
  return pips;
}

/// Returns the side's pip count.
template <auto count_points>
int describe(const Checkers& own, const Checkers& their, SideFeatures& side) {
  const Points blocked = opposite_points(their.held()) & up_to(own.rearmost());
  const Points past = own.held() & ~opposite_points(up_to(their.rearmost()));
  const Pips pips = count_points(own, blocked, past, side);
  describe_walls(own, blocked, side);
  side.pips = count(pips.all / 12);
  side.pips_outside = count((pips.outside + 5) / 6);
  side.rearmost = count(own.rearmost());
  side.foremost = count(own.at(off) > 0 || own.all_off() ? off : lowest(own.held()));
  return pips.all;
}

template <auto count_points>
Features describe(const Position& position) {
  FeatureFields fields;
  fields.mover = fields.waiter = {};
  fields.unused = {};
  const int mover_pips = describe<count_points>(position.mover, position.waiter, fields.mover);
  const int waiter_pips = describe<count_points>(position.waiter, position.mover, fields.waiter);
  fields.lead = count(std::clamp(waiter_pips - mover_pips + 52, 0, 255) / 2);
  auto features = std::bit_cast<Features>(fields);
  for (std::size_t i = 0; i < features.size(); ++i) {
    features[i] = std::min(features[i], feature_limits[i]);
  }
  return features;
}

}  // namespace

Features features_of(const Position& position) { return describe<count_portably>(position); }

#ifdef __x86_64__
TAVLI_FOR_AVX2 Features features_with_avx2(const Position& position) {
  return describe<count_with_avx2>(position);
}
#endif

}  // namespace tavli::computer::fevga
