#pragma once

#include <array>
#include <cstddef>

#include <tavli/core/side.hpp>

namespace tavli {

inline constexpr std::array both_sides{Side::white, Side::black};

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
