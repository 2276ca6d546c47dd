#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/match.hpp"
#include "core/random.hpp"
#include "train/command.hpp"
#include "train/contestant.hpp"

namespace tavli::train {

/// What a side did in a game besides moving.
struct Conduct {
  int turns = 0;
  int illegal = 0;
  double milliseconds = 0;
};

struct PlayedGame {
  Match match;
  BySide<Conduct> conduct;
};

/// Sets up numbered games and referees them. A number always gives the same opening and dice.
class Arena {
 public:
  /// The options that choose the games.
  static std::vector<Parameter> parameters();
  explicit Arena(const Invocation& call);

  const Variant& variant() const { return variant_; }
  /// All that decides the games, as one line.
  const std::string& conditions() const { return conditions_; }

  MatchSetup set_up(std::uint64_t number);

 private:
  StatePtr random_opening(Random& random) const;
  bool is_level(const StatePtr& state);

  const Variant& variant_;
  Random random_;
  int opening_turns_;
  std::optional<Contestant> opening_judge_;
  std::string conditions_;
};

PlayedGame play_game(const MatchSetup& setup, Contestant& white, Contestant& black);

/// 1 for a win, a half for a draw and 0 for a loss.
double score_for(const Outcome& outcome, Side side);

}  // namespace tavli::train
