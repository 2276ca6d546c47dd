#pragma once

#include <cmath>

namespace tavli::tui {

/// A cell of the screen: x counts columns and y rows, from the top left.
struct Point {
  int x = 0;
  int y = 0;

  bool operator==(const Point&) const = default;
};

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
