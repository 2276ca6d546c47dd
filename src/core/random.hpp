#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>

namespace tavli {

/// SplitMix64. Unlike the standard distributions, it gives the same numbers with every compiler.
class Random {
 public:
  explicit constexpr Random(std::uint64_t seed) : state_(seed) {}

  constexpr std::uint64_t next() {
    std::uint64_t mixed = state_ += 0x9e3779b97f4a7c15;
    mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9;
    mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
    return mixed ^ (mixed >> 31);
  }

  /// Uniform in [0, bound). Numbers past the last whole multiple are redrawn, to avoid bias.
  constexpr std::size_t below(std::size_t bound) {
    const std::uint64_t limit = std::numeric_limits<std::uint64_t>::max() / bound * bound;
    std::uint64_t drawn = next();
    while (drawn >= limit) drawn = next();
    return drawn % bound;
  }

  /// Uniform in [0, 1).
  constexpr double fraction() { return static_cast<double>(next() >> 11) * 0x1p-53; }

  /// An independent generator for each number.
  constexpr Random branch(std::uint64_t number) const {
    return Random(Random(Random(*this).next() + number).next());
  }

 private:
  std::uint64_t state_;
};

}  // namespace tavli
