#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <stop_token>

#include <tavli/core/state.hpp>

#include "core/both.hpp"

namespace tavli {

enum class Level : std::uint8_t { beginner = 1, casual, club, strong, master };

constexpr int number(Level level) { return static_cast<int>(level); }

/// All that the computer may know. The dice seed is deliberately not part of it.
struct Situation {
  StatePtr state;
  std::optional<Roll> roll;
  /// What each side still needs to win the match; nothing when the match has no set length.
  std::optional<BySide<int>> points_needed;
};

/// How hard to think.
struct Effort {
  Level level = Level::master;
  /// The thinking time at the top level, and a ceiling at the others. About a second if unset.
  std::optional<std::chrono::milliseconds> time;
  /// A budget of positions that replaces the clock, so that one thread always answers the same.
  std::optional<std::uint64_t> nodes;
  int threads = 1;
  /// Seeds the oversights of the low levels and the choice among equally good openings.
  std::uint64_t variety = 0;
};

/// A played turn beside the best one. A chance is the mover's expected share of the game, from 0
/// to 1, with a draw as a half.
struct Judgement {
  Turn best;
  double chance_after_best = 0;
  double chance_after_played = 0;
  /// What the best turn gains over the played one: the difference of the chances, and where a
  /// game can be won double, a share for that too. Never negative.
  double cost = 0;
  /// What the roll was worth to the mover beyond the average roll, as a chance. 0 without dice.
  double luck = 0;
};

/// A computer player for one variant. One thread at a time may use it. Each call needs a state
/// with a legal turn, and gives a legal answer within a few milliseconds of a stop request.
class Opponent {
 public:
  virtual ~Opponent() = default;

  virtual Turn choose(const Situation& situation, const Effort& effort, std::stop_token stop) = 0;
  /// Takes a fixed amount of work on one thread, so a review always reads the same.
  virtual Judgement judge(const Situation& situation, const Turn& played, std::stop_token stop) = 0;
  /// Whether, playing `side`, it would agree to a draw. It answers at once.
  virtual bool accepts_draw(const Situation& situation, Side side) = 0;
};

}  // namespace tavli
