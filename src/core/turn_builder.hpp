#pragma once

#include <optional>
#include <vector>

#include <tavli/core/state.hpp>

namespace tavli {

/// Steps that one piece makes in a row.
using Route = std::vector<Step>;

/// A turn being entered, a step at a time. Keys, the mouse and typed text all feed it, and it
/// holds only steps that lead to a legal turn.
class TurnBuilder {
 public:
  TurnBuilder(StatePtr state, std::optional<Roll> roll);

  const StatePtr& state() const { return state_; }
  const Turn& turn() const { return turn_; }
  const std::vector<Step>& next_steps() const { return next_steps_; }
  bool is_complete() const { return next_steps_.empty(); }

  /// The places that hold a piece that can move now.
  std::vector<Place> sources() const;
  /// Every way on for the piece at `from`, with those that stop early, shortest first.
  std::vector<Route> routes(Place from) const;
  Turn followed_by(const Route& route) const;
  /// Whether the turn would be complete after this legal route.
  bool is_completed_by(const Route& route) const;

  /// Adds all of the steps, or none of them and says which rule refused.
  std::optional<Reason> add(const Route& route);
  /// Removes the last step, if there is one.
  void take_back();

 private:
  StatePtr state_;
  Turn turn_;
  std::vector<Step> next_steps_;
};

}  // namespace tavli
