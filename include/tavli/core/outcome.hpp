#pragma once

#include <cstdint>
#include <optional>

#include <tavli/core/side.hpp>

namespace tavli {

/// Why a game is over.
enum class Ending : std::uint8_t {
  no_pieces,
  no_move,
  borne_off,
  resignation,
  agreement,
  repetition,
  only_kings_moved,
  lone_king,
  out_of_time,
  same_material,  ///< A small ending went on too long with no capture and no new king.
};

/// What a win is worth, in points.
enum class Stake : std::uint8_t { single = 1, doubled = 2 };

struct Outcome {
  std::optional<Side> winner;  ///< Nobody in a draw.
  Ending ending{};
  Stake stake = Stake::single;

  bool operator==(const Outcome&) const = default;
};

/// A draw that will be declared unless something changes first.
struct Countdown {
  Ending ending{};
  int moves_left = 0;  ///< For each side, rounded up.

  bool operator==(const Countdown&) const = default;
};

}  // namespace tavli
