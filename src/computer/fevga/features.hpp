#pragma once

#include <tavli/core/dice.hpp>

#include <array>
#include <cstdint>
#include <span>

#include "computer/fevga/instructions.hpp"
#include "fevga/position.hpp"

namespace tavli::computer::fevga {

using namespace tavli::fevga;

/// What the network is told of one side, in that side's numbering. Every feature is a small count.
struct SideFeatures {
  using Count = std::uint8_t;

  std::array<Count, head + 1> checkers;
  /// For each held point outside home, how many of the six numbers are blocked from it.
  std::array<Count, head - home_edge> blocked_dice;
  /// For each point where a row of opposing points begins in the way, how many more follow.
  std::array<Count, head - 2> walls;
  /// For each number, how many points it can be played from.
  std::array<Count, die_faces> sources;
  /// For each number, how often it can be played without giving up a point that is in the way.
  std::array<Count, die_faces> spare_moves;
  Count pips;
  Count pips_outside;
  Count rearmost;
  Count foremost;
  Count longest_wall;
  Count behind_wall;
};

struct FeatureFields {
  SideFeatures mover;
  SideFeatures waiter;
  SideFeatures::Count lead;
  /// Fills the last vector register.
  std::array<SideFeatures::Count, 25> unused;
};

inline constexpr std::size_t feature_count = sizeof(FeatureFields) - sizeof(FeatureFields::unused);
using Features = std::array<std::uint8_t, sizeof(FeatureFields)>;

/// Each count stops at its limit.
inline constexpr SideFeatures side_limits = [] {
  SideFeatures limits{.pips = 30,
                      .pips_outside = 20,
                      .rearmost = head,
                      .foremost = head,
                      .longest_wall = prime_length,
                      .behind_wall = checkers_per_side};
  limits.checkers.fill(7);
  limits.checkers[off] = limits.checkers[head] = checkers_per_side;
  limits.blocked_dice.fill(die_faces);
  limits.walls.fill(prime_length - 1);
  limits.sources.fill(4);
  limits.spare_moves.fill(6);
  return limits;
}();
inline constexpr auto feature_limits =
    std::bit_cast<Features>(FeatureFields{side_limits, side_limits, 48, {}});

/// The network has a row of weights for every value of every feature. These are the rows for 0.
inline constexpr auto first_rows = [] {
  std::array<std::uint16_t, feature_count + 1> rows{};
  for (std::size_t i = 0; i < feature_count; ++i) {
    rows[i + 1] = static_cast<std::uint16_t>(rows[i] + feature_limits[i] + 1);
  }
  return rows;
}();
inline constexpr std::size_t row_count = first_rows.back();

/// The rearmost point of each row of two or more.
constexpr Points wall_tops(Points blocked) { return blocked & ~(blocked >> 1) & blocked << 1; }

/// What the opposing checkers make of a side's way.
struct Ground {
  Points blocked = 0;
  Points past = 0;  ///< Its points that no opposing checker has still to pass.
  int wall_top = head;
};

struct Totals {
  int pips = 0;
  int pips_outside = 0;
  int behind_wall = 0;
};

/// Fills in a side's features as far as they are counted point by point, or number by number.
TAVLI_FOR_AVX2 Totals count_with_avx2(const Checkers& own, const Ground& ground,
                                      SideFeatures& side);

/// Several positions go through each step together, so that no step waits for the one before it.
inline constexpr std::size_t batch_size = 16;
template <class Item>
using Batch = std::array<Item, batch_size>;

Features features_of(const Position& position);
TAVLI_FOR_AVX2 void describe_with_avx2(std::span<const Position> positions,
                                       Batch<Features>& features);

}  // namespace tavli::computer::fevga
