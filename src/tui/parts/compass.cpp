#include "tui/parts/compass.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>

namespace tavli::tui {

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

std::size_t most_central(std::span<const Point> points) {
  const auto spread = [points](Point centre) {
    int sum = 0;
    for (const Point point : points)
      sum += std::abs(point.x - centre.x) + std::abs(point.y - centre.y);
    return sum;
  };
  return std::ranges::min_element(points, {}, spread) - points.begin();
}

}  // namespace tavli::tui
