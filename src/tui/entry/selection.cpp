#include "tui/entry/selection.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <span>

namespace tavli::tui {
namespace {

enum class Wrap : std::uint8_t { no, sideways };

/// Which of the points an arrow key leads to from `start`: the nearest that lies that way, with
/// those straight ahead preferred. Nothing for another key, or if none lies that way.
std::optional<std::size_t> towards(std::span<const Point> points, Point start, Key key, Wrap wrap) {
  const bool sideways = key == Key::left || key == Key::right;
  if (!sideways && key != Key::up && key != Key::down) return std::nullopt;
  const int sign = key == Key::right || key == Key::down ? 1 : -1;
  constexpr int round_the_edge = 100;

  std::optional<std::size_t> best;
  int least_cost = std::numeric_limits<int>::max();
  for (std::size_t i = 0; i < points.size(); ++i) {
    const Point offset{points[i].x - start.x, points[i].y - start.y};
    int along = sign * (sideways ? offset.x : offset.y);
    if (along < 0 && sideways && wrap == Wrap::sideways) along += round_the_edge;
    const int cost = 2 * along + 3 * std::abs(sideways ? offset.y : offset.x);
    if (along > 0 && cost < least_cost) {
      least_cost = cost;
      best = i;
    }
  }
  return best;
}

}  // namespace

void Selection::point_at(std::optional<Place> piece, std::vector<Route> routes) {
  cursor_ = piece;
  routes_ = std::move(routes);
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

Place Selection::most_central(const TurnBuilder& builder) const {
  const std::vector<Place> sources = builder.sources();
  const std::vector<Point> points = locate(*builder.state(), sources, Side::white);
  const auto spread = [&points](Point centre) {
    int sum = 0;
    for (const Point point : points)
      sum += std::abs(point.x - centre.x) + std::abs(point.y - centre.y);
    return sum;
  };
  return sources[std::ranges::min_element(points, {}, spread) - points.begin()];
}

std::vector<Point> Selection::locate(const State& state, const std::vector<Place>& places,
                                     Side near) const {
  std::vector<Point> points;
  points.reserve(places.size());
  for (const Place place : places) points.push_back(view_->locate(state, place, near));
  return points;
}

}  // namespace tavli::tui
