#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace tavli {

enum class Side : std::uint8_t { white, black };

inline constexpr std::array both_sides{Side::white, Side::black};

constexpr Side other(Side side) { return side == Side::white ? Side::black : Side::white; }

/// One value for each member of a two-valued enum.
template <class Key, class T>
struct Both {
  std::array<T, 2> values{};

  constexpr T& operator[](Key key) { return values[static_cast<std::size_t>(key)]; }
  constexpr const T& operator[](Key key) const { return values[static_cast<std::size_t>(key)]; }
  bool operator==(const Both&) const = default;
};

template <class T>
using BySide = Both<Side, T>;

}  // namespace tavli
