#include "tui/play/selection.hpp"

#include <algorithm>
#include <set>
#include <string>

#include "tui/parts/compass.hpp"

namespace tavli::tui {
namespace {

/// With dice a piece may stop part-way, and the shortest way to each place is offered. Without
/// them it goes to the end, and one way to each result is offered.
std::vector<Route> distinct_routes(const TurnBuilder& builder, Place piece) {
  std::vector<Route> distinct;
  std::set<std::string> results;
  for (const Route& route : builder.routes(piece)) {
    std::string result = std::to_string(number(route.back().to));
    if (!builder.turn().roll) {
      if (!builder.is_completed_by(route)) continue;
      result += builder.state()->after(builder.followed_by(route))->position_text();
    }
    if (results.insert(result).second) distinct.push_back(route);
  }
  return distinct;
}

}  // namespace

void Selection::reset(const TurnBuilder& builder, std::optional<Place> piece) {
  put_down();
  const std::vector<Place> sources = builder.sources();
  const bool has_dice = builder.turn().roll.has_value();
  if (sources.empty()) {
    cursor_.reset();
  } else if (sources.size() == 1) {
    cursor_ = sources.front();
    if (!has_dice) pick_up(builder, sources.front());
  } else if (piece && number(*piece) > 0) {
    cursor_ = piece;
  } else if (has_dice) {
    cursor_ = sources.back();
  } else {
    cursor_ = sources[most_central(locate(*builder.state(), sources, Side::white))];
  }
}

void Selection::pick_up(const TurnBuilder& builder, Place piece) {
  cursor_ = piece;
  routes_ = distinct_routes(builder, piece);
  choice_ = 0;
}

void Selection::steer(const TurnBuilder& builder, Key key, Side near) {
  if (!cursor_) return;
  std::vector<Place> places = is_held() ? std::vector<Place>{} : builder.sources();
  for (const Route& route : routes_) places.push_back(route.back().to);
  const State& state = *builder.state();
  const Place here = is_held() ? route().back().to : *cursor_;
  const std::size_t count = places.size();
  const std::size_t index = is_held() ? choice_ : std::ranges::find(places, here) - places.begin();

  std::optional<std::size_t> next =
      towards(locate(state, places, near), view_->locate(state, here, near), key,
              is_held() ? Wrap::no : Wrap::sideways);
  // Where an arrow cannot tell the choices apart, it goes through them as Tab does.
  const bool lost = !next && (index == count || std::ranges::count(places, here) > 1);
  if (key == Key::tab || (lost && (key == Key::right || key == Key::down)))
    next = (index + 1) % count;
  if (key == Key::back_tab || (lost && (key == Key::left || key == Key::up))) {
    next = (index + count - 1) % count;
  }
  if (!next) return;
  if (is_held()) return choose(*next);
  cursor_ = places[*next];
}

std::vector<Point> Selection::locate(const State& state, const std::vector<Place>& places,
                                     Side near) const {
  std::vector<Point> points;
  points.reserve(places.size());
  for (const Place place : places) points.push_back(view_->locate(state, place, near));
  return points;
}

}  // namespace tavli::tui
