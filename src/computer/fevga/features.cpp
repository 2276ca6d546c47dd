#include "computer/fevga/features.hpp"

#include <algorithm>
#include <cstddef>

namespace tavli::computer::fevga {
namespace {

constexpr SideFeatures::Count count(int number) { return static_cast<SideFeatures::Count>(number); }

/// The longest row of two or more blocked points; of equal ones, that nearest to home.
struct Wall {
  int length = 0;
  int top = head;
};

Wall longest_wall(Points blocked) {
  Points tops = wall_tops(blocked);
  Points longest_tops = only(head);
  int length = tops != 0 ? 1 : 0;
  // Without a branch, as the walls differ from one play to the next.
  for (int below = 1; below < prime_length; ++below) {
    tops &= blocked << below;
    length += tops != 0 ? 1 : 0;
    longest_tops = tops != 0 ? tops : longest_tops;
  }
  for (int below = prime_length; (tops &= blocked << below) != 0; ++below) longest_tops = tops;
  return {length, lowest(longest_tops)};
}

Totals count_portably(const Checkers& own, const Ground& ground, SideFeatures& side) {
  const Points blocked = ground.blocked;
  Points spare = ground.past;
  Totals totals;
  std::array<SideFeatures::Count, head + 1> blocked_dice{};
  for (Points rest = own.held(); rest != 0; rest &= rest - 1) {
    const int point = lowest(rest);
    const int checkers = own.at(point);
    totals.pips += checkers * point;
    totals.pips_outside += checkers * std::max(point - home_edge, 0);
    totals.behind_wall += point > ground.wall_top ? checkers : 0;
    spare |= Points{checkers > 1} << point;
    side.checkers[point] = count(checkers);
    blocked_dice[point] = count(std::popcount(blocked << (die_faces + 1) >> point & up_to(6)));
  }
  side.checkers[off] = count(own.at(off));
  std::copy(blocked_dice.begin() + home_edge + 1, blocked_dice.end(), side.blocked_dice.begin());

  for (const int top : Each{wall_tops(blocked)}) {
    side.walls[top - 2] = count(std::countl_one(blocked << (31 - top)) - 1);
  }

  for (int die = 1; die <= die_faces; ++die) {
    const Points playable = (up_to(head) & ~blocked) << die;
    const Points once = spare & playable;
    side.sources[die - 1] = count(std::popcount(own.held() & playable));
    side.spare_moves[die - 1] = count(std::popcount(once) + std::popcount(once >> die & playable));
  }
  return totals;
}

/// Returns the side's pip count.
template <auto count_points>
int describe(const Checkers& own, const Checkers& their, SideFeatures& side) {
  const Points blocked = opposite_points(their.held()) & up_to(own.rearmost());
  const Points past = own.held() & ~opposite_points(up_to(their.rearmost()));
  const Wall wall = longest_wall(blocked);
  const Totals totals = count_points(own, {blocked, past, wall.length < 3 ? head : wall.top}, side);
  side.longest_wall = count(wall.length);
  side.behind_wall = count(totals.behind_wall);
  side.pips = count(totals.pips / 12);
  side.pips_outside = count((totals.pips_outside + 5) / 6);
  side.rearmost = count(own.rearmost());
  side.foremost = count(own.at(off) > 0 || own.all_off() ? off : lowest(own.held()));
  return totals.pips;
}

template <auto count_points>
void describe(const Position& position, FeatureFields& fields) {
  const int mover_pips = describe<count_points>(position.mover, position.waiter, fields.mover);
  const int waiter_pips = describe<count_points>(position.waiter, position.mover, fields.waiter);
  fields.lead = count(std::clamp(waiter_pips - mover_pips + 52, 0, 255) / 2);
}

void copy_within_limits(const FeatureFields& fields, Features& features) {
  const auto counts = std::as_bytes(std::span(&fields, 1));
  for (std::size_t i = 0; i < features.size(); ++i) {
    features[i] = std::min(std::to_integer<std::uint8_t>(counts[i]), feature_limits[i]);
  }
}

}  // namespace

Features features_of(const Position& position) {
  FeatureFields fields{};
  describe<count_portably>(position, fields);
  Features features;
  copy_within_limits(fields, features);
  return features;
}

#ifdef __x86_64__
TAVLI_FOR_AVX2 void describe_with_avx2(std::span<const Position> positions,
                                       Batch<Features>& features) {
  alignas(64) Batch<FeatureFields> fields;
  for (std::size_t i = 0; i < positions.size(); ++i) {
    fields[i].unused = {};
    describe<count_with_avx2>(positions[i], fields[i]);
  }
  for (std::size_t i = 0; i < positions.size(); ++i) copy_within_limits(fields[i], features[i]);
}
#endif

}  // namespace tavli::computer::fevga
