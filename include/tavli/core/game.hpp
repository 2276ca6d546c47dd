#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include <tavli/core/state.hpp>

namespace tavli {

/// The history of one game. Turns that were undone are kept for redo until another is played.
class Game {
 public:
  explicit Game(StatePtr start);

  /// The turns that stand, without any that were undone.
  std::span<const Turn> turns() const { return {turns_.data(), played_}; }
  /// The state after that many turns.
  const StatePtr& state_at(std::size_t turn_count) const { return states_.at(turn_count); }
  const StatePtr& state() const { return states_[played_]; }
  std::optional<Outcome> outcome() const;

  /// Adds a complete, legal turn.
  void play(Turn turn);
  /// Ends the game by the players' choice: a resignation or an agreed draw.
  void conclude(Outcome outcome) { conclusion_ = outcome; }
  const std::optional<Outcome>& conclusion() const { return conclusion_; }

  bool can_undo() const { return played_ > 0 || conclusion_; }
  bool can_redo() const { return played_ < turns_.size() && !conclusion_; }
  /// Takes back the conclusion if there is one, and otherwise the last turn.
  void undo();
  void redo();

 private:
  std::vector<StatePtr> states_;
  std::vector<Turn> turns_;
  std::size_t played_ = 0;
  std::optional<Outcome> conclusion_;
};

}  // namespace tavli
