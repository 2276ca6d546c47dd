#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include <tavli/core/dice.hpp>

namespace tavli {

/// Somewhere a piece can be. In Dama it is a square's number, from 1. In Fevga it is a point in
/// the mover's own numbering, or 0 for borne off.
enum class Place : std::uint8_t {};

constexpr Place place(int number) { return static_cast<Place>(number); }
constexpr int number(Place place) { return static_cast<int>(place); }

/// One slide or jump in Dama; one die's move in Fevga.
struct Step {
  Place from{};
  Place to{};

  bool operator==(const Step&) const = default;
};

/// All that one side does before the other moves, or the beginning of it. A pass has no steps.
struct Turn {
  std::optional<Roll> roll;
  std::vector<Step> steps;

  bool operator==(const Turn&) const = default;
};

}  // namespace tavli
