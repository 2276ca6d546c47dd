#include "core/turn_builder.hpp"

#include <algorithm>
#include <utility>

namespace tavli {

TurnBuilder::TurnBuilder(StatePtr state, std::optional<Roll> roll)
    : state_(std::move(state)), turn_{.roll = roll}, next_steps_(state_->next_steps(turn_)) {}

std::vector<Place> TurnBuilder::sources() const {
  std::vector<Place> places;
  for (const Step step : next_steps_) places.push_back(step.from);
  std::ranges::sort(places);
  places.erase(std::unique(places.begin(), places.end()), places.end());
  return places;
}

std::vector<Route> TurnBuilder::routes(Place from) const {
  std::vector<Route> found;
  for (const Step step : next_steps_) {
    if (step.from == from) found.push_back({step});
  }
  for (std::size_t i = 0; i < found.size(); ++i) {
    const Route route = found[i];
    for (const Step step : state_->next_steps(followed_by(route))) {
      if (step.from == route.back().to) found.emplace_back(route).push_back(step);
    }
  }
  return found;
}

bool TurnBuilder::is_completed_by(const Route& route) const {
  return state_->next_steps(followed_by(route)).empty();
}

std::optional<Reason> TurnBuilder::add(const Route& route) {
  Turn longer = turn_;
  std::vector<Step> next = next_steps_;
  for (const Step step : route) {
    if (std::ranges::find(next, step) == next.end()) {
      return state_->why_not(longer, step.from, step.to);
    }
    longer.steps.push_back(step);
    next = state_->next_steps(longer);
  }
  turn_ = std::move(longer);
  next_steps_ = std::move(next);
  return std::nullopt;
}

void TurnBuilder::take_back() {
  if (turn_.steps.empty()) return;
  turn_.steps.pop_back();
  next_steps_ = state_->next_steps(turn_);
}

Turn TurnBuilder::followed_by(const Route& route) const {
  Turn longer = turn_;
  longer.steps.insert(longer.steps.end(), route.begin(), route.end());
  return longer;
}

}  // namespace tavli
