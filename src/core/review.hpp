#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <vector>

#include "core/match.hpp"
#include "core/opponent.hpp"

namespace tavli {

/// None, ?!, ? and ??.
enum class Mark : std::uint8_t { none, inaccuracy, mistake, blunder };

constexpr std::string_view symbol_of(Mark mark) {
  return std::array<std::string_view, 4>{"", "?!", "?", "??"}.at(static_cast<std::size_t>(mark));
}

/// With dice a single turn decides less, so smaller costs are marked.
Mark mark_for(double cost, Chance chance);

struct ReviewedTurn {
  Side mover{};
  /// There was nothing else to play. Such a turn costs nothing and is never marked.
  bool forced = false;
  Judgement judgement;
  Mark mark{};

  /// That side's chances with the best turn still to be had.
  double chance_before(Side side) const {
    return side == mover ? judgement.chance_after_best : 1 - judgement.chance_after_best;
  }
  /// That side's chances once the turn was played.
  double chance_of(Side side) const {
    return side == mover ? judgement.chance_after_played : 1 - judgement.chance_after_played;
  }
};

/// What a player threw, beside what fair dice give on average in as many rolls.
struct DiceSummary {
  double luck = 0;  ///< The chances that the rolls gave, beyond average ones.
  int doubles = 0;
  double expected_doubles = 0;
  int pips = 0;
  double expected_pips = 0;
};

/// The choices that a player's level is judged by.
struct Skill {
  int choices = 0;
  double cost = 0;

  double cost_per_choice() const { return choices > 0 ? cost / choices : 0; }
};

struct PlayerSummary {
  int choices = 0;  ///< Turns that were not forced.
  int inaccuracies = 0;
  int mistakes = 0;
  int blunders = 0;
  double cost = 0;  ///< Of all turns, marked or not.
  std::optional<DiceSummary> dice;
  Skill skill;
};

/// The computer's level that plays most like that. A few choices tell nothing.
std::optional<Level> level_of(const PlayerSummary& player);

struct Review {
  std::vector<ReviewedTurn> turns;  ///< One for each turn of the game.
  BySide<PlayerSummary> players;
};

Review review_of(const Match& match, std::size_t round_index, std::vector<ReviewedTurn> turns);

using OpponentFactory = std::function<std::unique_ptr<Opponent>(const Variant&)>;
/// Told how many turns are judged so far. It is called by one working thread at a time.
using ReviewProgress = std::function<void(std::size_t judged)>;

/// Judges every turn of one game, on all cores. Gives nothing if it is stopped. An exception on
/// any of its threads is thrown again on the caller's. `effort` is as in AnalysisLimits.
std::optional<Review> review_round(const Match& match, std::size_t round_index,
                                   const OpponentFactory& make_opponent,
                                   const std::stop_token& stop = {},
                                   const ReviewProgress& progress = {}, int effort = 0);

}  // namespace tavli
