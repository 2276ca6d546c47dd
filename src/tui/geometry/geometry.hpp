#pragma once

#include <algorithm>
#include <cmath>

namespace tavli::tui {

/// A cell of the screen, or a pixel: x counts columns and y rows, from the top left.
struct Point {
  int x = 0;
  int y = 0;

  bool operator==(const Point&) const = default;
};

/// A position finer than cells. The middle of the top left cell is {0.5, 0.5}.
struct Spot {
  float x = 0;
  float y = 0;

  bool operator==(const Spot&) const = default;
};

/// That far across and down a cell.
constexpr Spot spot_in(Point cell, Spot within = {0.5F, 0.5F}) {
  return {static_cast<float>(cell.x) + within.x, static_cast<float>(cell.y) + within.y};
}

struct Size {
  int width = 0;
  int height = 0;

  constexpr bool holds(Size other) const { return width >= other.width && height >= other.height; }
  bool operator==(const Size&) const = default;
};

struct Rect {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  constexpr int right() const { return x + width; }
  constexpr int bottom() const { return y + height; }
  constexpr Point corner() const { return {x, y}; }
  constexpr Point centre() const { return {x + width / 2, y + height / 2}; }
  constexpr Size size() const { return {width, height}; }
  constexpr Rect row(int index) const { return {x, y + index, width, 1}; }
  constexpr Rect inset(int columns, int rows) const {
    return {x + columns, y + rows, width - 2 * columns, height - 2 * rows};
  }
  /// What is left under the first rows.
  constexpr Rect below(int rows) const { return {x, y + rows, width, height - rows}; }
  constexpr Rect centred(Size inner) const {
    return {x + (width - inner.width) / 2, y + (height - inner.height) / 2, inner.width,
            inner.height};
  }
  constexpr bool contains(Point point) const {
    return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
  }
  constexpr bool is_empty() const { return width <= 0 || height <= 0; }
  /// The part that is inside another, which may be empty.
  constexpr Rect within(Rect other) const {
    const int left = std::max(x, other.x);
    const int top = std::max(y, other.y);
    return {left, top, std::max(0, std::min(right(), other.right()) - left),
            std::max(0, std::min(bottom(), other.bottom()) - top)};
  }
  /// The smallest rectangle that holds both.
  constexpr Rect joined(Rect other) const {
    if (is_empty() || other.is_empty()) return is_empty() ? other : *this;
    const int left = std::min(x, other.x);
    const int top = std::min(y, other.y);
    return {left, top, std::max(right(), other.right()) - left,
            std::max(bottom(), other.bottom()) - top};
  }
  bool operator==(const Rect&) const = default;
};

/// A rectangle that need not keep to whole cells.
struct Box {
  float x = 0;
  float y = 0;
  float width = 0;
  float height = 0;

  static constexpr Box of(Rect rect) {
    return {static_cast<float>(rect.x), static_cast<float>(rect.y), static_cast<float>(rect.width),
            static_cast<float>(rect.height)};
  }
  /// A box inside this one, given in fractions of its width and height.
  constexpr Box part(float left, float top, float wide, float tall) const {
    return {x + left * width, y + top * height, wide * width, tall * height};
  }
  constexpr Box scaled(float factor) const {
    return part((1 - factor) / 2, (1 - factor) / 2, factor, factor);
  }
  /// Of two boxes that meet at a spot, the upper or left one has it.
  constexpr bool contains(Spot spot) const {
    return spot.x > x && spot.x <= x + width && spot.y > y && spot.y <= y + height;
  }
  /// This box, that fraction of the way to another.
  constexpr Box towards(Box end, float fraction) const {
    return {x + (end.x - x) * fraction, y + (end.y - y) * fraction, width, height};
  }
  Rect rounded() const {
    const auto nearest = [](float value) { return static_cast<int>(std::lround(value)); };
    return {nearest(x), nearest(y), nearest(width), nearest(height)};
  }
};

}  // namespace tavli::tui
