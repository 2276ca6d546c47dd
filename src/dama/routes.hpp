#pragma once

#include <span>
#include <vector>

#include "dama/position.hpp"

// A search of the captures that goes on only once from where routes meet. A crafted position has
// far too many routes to follow each.
namespace tavli::dama {

/// A legal move and one way to make it.
struct RoutedMove {
  Move move;
  std::vector<Step> steps;
};

std::vector<Move> distinct_captures(const Rules& rules, const Position& position);

/// The legal captures, each once. If `waypoints` are given, only those that start on the first,
/// end on the last, and can land on the others in that order.
std::vector<RoutedMove> routed_captures(const Rules& rules, const Position& position,
                                        std::span<const Place> waypoints = {});

/// The legal ways to finish a capture that has begun, each once, with the steps that are left.
std::vector<RoutedMove> routes_on(const Rules& rules, const Position& position, Move chain);

/// Jumps that take a chain on to that square, whether or not it may end there or go that way
/// under the rule of the most pieces. Empty if there are none.
std::vector<Step> jumps_to(const Rules& rules, const Position& position, Move chain, Square target);

}  // namespace tavli::dama
