#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include <tavli/core/variant.hpp>

namespace tavli::fevga {

/// How checkers may leave the head. The blocked doubles are 6-6, 4-4 and 3-3, which the other
/// head stops a lone first checker from playing out.
enum class HeadRule : std::uint8_t {
  two_on_first_blocked_double,
  two_on_first_turn_or_blocked_double,
  first_runs_alone,
};

enum class PrimeRule : std::uint8_t {
  anywhere,
  /// No step may make a prime unless an opposing checker is already past it.
  not_before_all,
  /// A turn may not end with 24 to 19 all held, and leaves the opponent a step if it can.
  leave_a_way,
};

struct Rules {
  std::string_view name;
  Opening opening{};
  HeadRule head{};
  PrimeRule primes{};
  FirstRoll first_roll{};
  DoubleWins double_wins{};

  /// Just what decides the play.
  constexpr Rules unnamed() const { return {{}, opening, head, primes, first_roll, double_wins}; }
  bool operator==(const Rules&) const = default;
};

inline constexpr std::array rule_sets{
    Rules{"head", Opening::fixed_side, HeadRule::two_on_first_blocked_double, PrimeRule::anywhere},
    Rules{"head-loose", Opening::fixed_side, HeadRule::two_on_first_turn_or_blocked_double,
          PrimeRule::anywhere},
    Rules{"narde", Opening::roll_off, HeadRule::two_on_first_blocked_double,
          PrimeRule::not_before_all},
    Rules{"traditional", Opening::last_winner, HeadRule::first_runs_alone, PrimeRule::leave_a_way},
};

}  // namespace tavli::fevga
