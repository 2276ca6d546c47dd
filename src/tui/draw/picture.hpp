#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "control/looks.hpp"
#include "tui/draw/colour.hpp"
#include "tui/geometry/geometry.hpp"

namespace tavli::tui {

using control::Graphics;

/// Opaque pixels, row by row from the top left.
class Picture {
 public:
  explicit Picture(Size size, Rgb ground = {})
      : size_(size), pixels_(static_cast<std::size_t>(size.width) * size.height, ground) {}

  Size size() const { return size_; }
  Rgb& at(Point point) { return pixels_[point.y * size_.width + point.x]; }
  const Rgb& at(Point point) const { return pixels_[point.y * size_.width + point.x]; }
  std::span<Rgb> row(int y) { return {&at({0, y}), static_cast<std::size_t>(size_.width)}; }
  std::span<const Rgb> row(int y) const {
    return {&at({0, y}), static_cast<std::size_t>(size_.width)};
  }

  bool operator==(const Picture&) const = default;

 private:
  Size size_;
  std::vector<Rgb> pixels_;
};

/// A picture must not change while it is shared: the terminal compares the next frame with it.
using PicturePtr = std::shared_ptr<const Picture>;

}  // namespace tavli::tui
