#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace tavli {

inline constexpr int die_faces = 6;

/// Two dice in the order thrown. The order matters only in a roll-off, where White's is first.
struct Roll {
  int first = 1;
  int second = 1;

  constexpr int high() const { return std::max(first, second); }
  constexpr int low() const { return std::min(first, second); }
  constexpr bool is_double() const { return first == second; }
  constexpr Roll high_first() const { return {high(), low()}; }
  /// How many of the 36 equally likely throws give these two numbers.
  constexpr int ways() const { return is_double() ? 1 : 2; }
  bool operator==(const Roll&) const = default;
};

/// The 21 distinct rolls, each with its higher die first.
inline constexpr auto all_rolls = [] {
  std::array<Roll, 21> rolls{};
  std::size_t count = 0;
  for (int high = 1; high <= die_faces; ++high) {
    for (int low = 1; low <= high; ++low) rolls[count++] = {high, low};
  }
  return rolls;
}();

/// "6-5", in the roll's own order.
std::string to_text(Roll roll);

/// Reads "6-5", "65" or "6 5", keeping the order.
std::optional<Roll> read_roll(std::string_view text);

enum class Seed : std::uint64_t {};

/// A throw of a match. Games and throws count from 0. It is the same on every machine and in
/// every release, so that undoing or reloading can never roll again.
Roll throw_dice(Seed seed, std::size_t game, std::size_t throw_number);

}  // namespace tavli
