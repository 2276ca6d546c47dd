#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <vector>

#include "tui/draw/picture.hpp"

namespace tavli::tui {

constexpr Spot operator+(Spot a, Spot b) { return {a.x + b.x, a.y + b.y}; }
constexpr Spot operator-(Spot a, Spot b) { return {a.x - b.x, a.y - b.y}; }
constexpr Spot operator*(Spot a, float factor) { return {a.x * factor, a.y * factor}; }

}  // namespace tavli::tui

// Anti-aliased drawing, in pixels. A shape is known by the distance to its edge, which is negative
// inside it. No pixel depends on the clip, so a part of a picture can be painted again alone.
namespace tavli::tui::art {

constexpr float dot(Spot a, Spot b) { return a.x * b.x + a.y * b.y; }
inline float length(Spot a) { return std::sqrt(dot(a, a)); }
inline Spot unit(Spot a) { return a * (1 / std::max(length(a), 1e-6F)); }
constexpr float saturate(float value) { return std::min(std::max(value, 0.0F), 1.0F); }
/// Eases from 0 at `from` to 1 at `to`.
constexpr float ease(float from, float to, float value) {
  const float t = saturate((value - from) / (to - from));
  return t * t * (3 - 2 * t);
}
/// How much of a pixel at that distance a shape covers.
constexpr float cover(float distance) { return saturate(0.5F - distance); }

/// A colour while it is being mixed, from 0 to 255.
struct Pigment {
  float red = 0;
  float green = 0;
  float blue = 0;

  constexpr Pigment() = default;
  constexpr Pigment(float r, float g, float b) : red(r), green(g), blue(b) {}
  constexpr Pigment(Rgb rgb) : red(rgb.red), green(rgb.green), blue(rgb.blue) {}
  constexpr Pigment(Colour colour) : Pigment(colour.rgb()) {}

  constexpr Pigment operator*(float factor) const {
    return {red * factor, green * factor, blue * factor};
  }
  constexpr Pigment operator+(Pigment other) const {
    return {red + other.red, green + other.green, blue + other.blue};
  }
  constexpr Rgb rgb() const {
    const auto byte = [](float value) {
      return static_cast<std::uint8_t>(std::clamp(static_cast<int>(value + 0.499F), 0, 255));
    };
    return {byte(red), byte(green), byte(blue)};
  }
};

inline constexpr Pigment shadow{18, 9, 4};
inline constexpr Pigment gleam{255, 250, 238};

constexpr Pigment mix(Pigment from, Pigment to, float share) {
  return from * (1 - share) + to * share;
}

/// A coat of colour over whatever is there.
struct Coat {
  Pigment pigment;
  float opacity = 1;
};

constexpr Box grown(Box box, float margin) {
  return {box.x - margin, box.y - margin, box.width + 2 * margin, box.height + 2 * margin};
}
constexpr Box box_round(Spot centre, float radius) { return grown({centre.x, centre.y}, radius); }
/// Every pixel that the box touches.
Rect pixels_of(Box box);
/// The box that holds all the spots. There is at least one.
Box box_round(std::span<const Spot> spots);

inline float distance_to(Box box, float corner_radius, Spot at) {
  const float x = std::abs(at.x - box.x - box.width / 2) - box.width / 2 + corner_radius;
  const float y = std::abs(at.y - box.y - box.height / 2) - box.height / 2 + corner_radius;
  return (x > 0 && y > 0 ? length({x, y}) : std::max(x, y)) - corner_radius;
}

/// The part of a picture that may be painted on.
class Raster {
 public:
  Raster(Picture& picture, Rect clip)
      : picture_(picture),
        clip_(clip.within({0, 0, picture.size().width, picture.size().height})) {}
  explicit Raster(Picture& picture)
      : Raster(picture, {0, 0, picture.size().width, picture.size().height}) {}

  Rect clip() const { return clip_; }

  /// Gives each pixel the coat that `coat_at` returns for its middle.
  template <class CoatAt>
  void shade(Rect area, CoatAt coat_at) {
    area = area.within(clip_);
    for (int y = area.y; y < area.bottom(); ++y) {
      for (int x = area.x; x < area.right(); ++x) {
        const Coat coat = coat_at(Spot{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F});
        if (coat.opacity <= 0) continue;
        Rgb& pixel = picture_.at({x, y});
        pixel = (coat.opacity >= 1 ? coat.pigment : mix(pixel, coat.pigment, coat.opacity)).rgb();
      }
    }
  }

  /// The same for the pixels of `outer` that are not in `inner`.
  template <class CoatAt>
  void shade_between(Rect outer, Rect inner, CoatAt coat_at) {
    if (inner.is_empty()) return shade(outer, coat_at);
    for (const Rect strip : strips_between(outer, inner)) shade(strip, coat_at);
  }

  void disc(Spot centre, float radius, Coat coat);
  void ring(Spot centre, float radius, float width, Coat coat);
  void slab(Box box, float corner_radius, Coat coat);

 private:
  static std::array<Rect, 4> strips_between(Rect outer, Rect inner);

  Picture& picture_;
  Rect clip_;
};

/// One shape made of many, so that a thin coat is no thicker where they overlap.
class Outline {
 public:
  /// Distances are kept as far as `reach` outside the shape, which lies within `bounds`.
  Outline(Raster& raster, Box bounds, float reach = 1);

  void line(Spot from, Spot to, float radius);
  void polyline(std::span<const Spot> spots, float radius);
  void polygon(std::span<const Spot> corners, float radius = 0);

  /// Gives each pixel near the shape the coat that `coat_at(spot, distance)` returns.
  template <class CoatAt>
  void shade(CoatAt coat_at) {
    for (int row = 0; row < area_.height; ++row) {
      const Span span = spans_[row];
      const float* distance = distances_.data() + row * area_.width + span.first;
      raster_.shade({area_.x + span.first, area_.y + row, span.end - span.first, 1}, [&](Spot at) {
        const float here = *distance++;
        return here < reach_ ? coat_at(at, here) : Coat{{}, 0};
      });
    }
  }
  void fill(Coat coat);
  /// Fills it, over an edge as wide as the reach that keeps it apart from any ground.
  void fill(Coat coat, Coat edge);

 private:
  struct Span {
    int first = 0;
    int end = 0;
  };

  template <class Distance>
  void add(Box bounds, Distance distance_at);

  Raster& raster_;
  Rect area_;
  float reach_;
  std::vector<float> distances_;
  std::vector<Span> spans_;  ///< The columns of each row that anything came near.
};

/// Appends a Bézier curve from the last of the spots.
void add_curve(std::vector<Spot>& spots, Spot first_pull, Spot second_pull, Spot end, int pieces);

}  // namespace tavli::tui::art
