#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "tui/input/event.hpp"

namespace tavli::tui {

enum class Wrap : std::uint8_t { no, sideways };

/// Which of the points an arrow key leads to from `start`: the nearest that lies that way, with
/// those straight ahead preferred. Nothing for another key, or if none lies that way.
std::optional<std::size_t> towards(std::span<const Point> points, Point start, Key key, Wrap wrap);

/// The point nearest to all the others. There is at least one.
std::size_t most_central(std::span<const Point> points);

}  // namespace tavli::tui
