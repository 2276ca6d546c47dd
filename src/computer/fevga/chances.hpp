#pragma once

#include <optional>

#include <tavli/core/dice.hpp>

namespace tavli::computer::fevga {

/// How often a roll is thrown.
constexpr float share_of(Roll roll) { return static_cast<float>(roll.ways()) / 36; }

/// How a game may end, for one side. `win` includes the double wins.
struct Chances {
  float win = 0;
  float win_double = 0;
  float lose_double = 0;

  /// The same for the other side.
  constexpr Chances reversed() const { return {1 - win, lose_double, win_double}; }

  constexpr void add(const Chances& part, float share) {
    win += share * part.win;
    win_double += share * part.win_double;
    lose_double += share * part.lose_double;
  }

  /// The one result, if any other is less likely than the network's own error.
  constexpr std::optional<Chances> settled() const {
    constexpr float doubt = 0.003F;
    Chances sure = *this;
    for (float* const part : {&sure.win, &sure.win_double, &sure.lose_double}) {
      if (*part > doubt && *part < 1 - doubt) return std::nullopt;
      *part = *part > doubt ? 1 : 0;
    }
    return sure;
  }

  bool operator==(const Chances&) const = default;
};

/// What a double adds to a win and to a loss, where a single win is worth 1 and a single loss -1.
/// Outside a match, a point is a point.
struct Stakes {
  float double_win = 1;
  float double_loss = 1;

  constexpr Stakes reversed() const { return {double_loss, double_win}; }

  constexpr float worth(const Chances& chances) const {
    return 2 * chances.win - 1 + double_win * chances.win_double -
           double_loss * chances.lose_double;
  }
};

/// The stakes for a side that needs so many points to win a match between equals, in which that
/// share of the games end double.
Stakes match_stakes(int own_need, int their_need, double double_rate);

}  // namespace tavli::computer::fevga
