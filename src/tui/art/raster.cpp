#include "tui/art/raster.hpp"

namespace tavli::tui::art {
namespace {

float distance_to_line(Spot from, Spot to, Spot at) {
  const Spot along = to - from;
  return length(at - from - along * saturate(dot(at - from, along) / (dot(along, along) + 1e-6F)));
}

}  // namespace

Rect pixels_of(Box box) {
  const auto left = static_cast<int>(std::floor(box.x));
  const auto top = static_cast<int>(std::floor(box.y));
  return {left, top, static_cast<int>(std::ceil(box.x + box.width)) - left,
          static_cast<int>(std::ceil(box.y + box.height)) - top};
}

Box box_round(std::span<const Spot> spots) {
  const auto [left, right] = std::ranges::minmax(spots, {}, &Spot::x);
  const auto [top, bottom] = std::ranges::minmax(spots, {}, &Spot::y);
  return {left.x, top.y, right.x - left.x, bottom.y - top.y};
}

void Raster::disc(Spot centre, float radius, Coat coat) {
  slab(box_round(centre, radius), radius, coat);
}

void Raster::ring(Spot centre, float radius, float width, Coat coat) {
  shade(pixels_of(box_round(centre, radius + width / 2 + 1)), [=](Spot at) {
    return Coat{coat.pigment,
                coat.opacity * cover(std::abs(length(at - centre) - radius) - width / 2)};
  });
}

void Raster::slab(Box box, float corner_radius, Coat coat) {
  shade(pixels_of(box), [=](Spot at) {
    return Coat{coat.pigment, coat.opacity * cover(distance_to(box, corner_radius, at))};
  });
}

std::array<Rect, 4> Raster::strips_between(Rect outer, Rect inner) {
  return {{{outer.x, outer.y, outer.width, inner.y - outer.y},
           {outer.x, inner.bottom(), outer.width, outer.bottom() - inner.bottom()},
           {outer.x, inner.y, inner.x - outer.x, inner.height},
           {inner.right(), inner.y, outer.right() - inner.right(), inner.height}}};
}

Outline::Outline(Raster& raster, Box bounds, float reach)
    : raster_(raster), area_(pixels_of(grown(bounds, reach)).within(raster.clip())), reach_(reach) {
  if (area_.is_empty()) area_ = {};
  distances_.assign(static_cast<std::size_t>(area_.width) * area_.height, reach);
  spans_.resize(area_.height);
}

template <class Distance>
void Outline::add(Box bounds, Distance distance_at) {
  const Rect near = pixels_of(grown(bounds, reach_)).within(area_);
  if (near.is_empty()) return;
  for (int y = near.y; y < near.bottom(); ++y) {
    Span& span = spans_[y - area_.y];
    span.first = span.end == 0 ? near.x - area_.x : std::min(span.first, near.x - area_.x);
    span.end = std::max(span.end, near.right() - area_.x);
    for (int x = near.x; x < near.right(); ++x) {
      float& least = distances_[(y - area_.y) * area_.width + x - area_.x];
      least = std::min(
          least, distance_at(Spot{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F}));
    }
  }
}

void Outline::line(Spot from, Spot to, float radius) {
  add(grown(box_round(std::array{from, to}), radius),
      [=](Spot at) { return distance_to_line(from, to, at) - radius; });
}

void Outline::polyline(std::span<const Spot> spots, float radius) {
  for (std::size_t i = 1; i < spots.size(); ++i) line(spots[i - 1], spots[i], radius);
}

void Outline::polygon(std::span<const Spot> corners, float radius) {
  add(grown(box_round(corners), radius), [=](Spot at) {
    float nearest = 1e6F;
    bool inside = false;
    Spot from = corners.back();
    for (const Spot to : corners) {
      nearest = std::min(nearest, distance_to_line(from, to, at));
      if ((from.y > at.y) != (to.y > at.y) &&
          at.x < from.x + (at.y - from.y) * (to.x - from.x) / (to.y - from.y)) {
        inside = !inside;
      }
      from = to;
    }
    return (inside ? -nearest : nearest) - radius;
  });
}

void Outline::fill(Coat coat) {
  shade([=](Spot, float distance) { return Coat{coat.pigment, coat.opacity * cover(distance)}; });
}

void Outline::fill(Coat coat, Coat edge) {
  shade([=, this](Spot, float distance) {
    const float inside = cover(distance);
    const float rim = edge.opacity * (1 - inside) * (1 - ease(0, reach_, distance));
    const float opacity = coat.opacity * inside + rim;
    return Coat{mix(coat.pigment, edge.pigment, rim / (opacity + 1e-6F)), opacity};
  });
}

void add_curve(std::vector<Spot>& spots, Spot first_pull, Spot second_pull, Spot end, int pieces) {
  const Spot start = spots.back();
  for (int i = 1; i <= pieces; ++i) {
    const float t = static_cast<float>(i) / static_cast<float>(pieces);
    const float s = 1 - t;
    spots.push_back(start * (s * s * s) + first_pull * (3 * s * s * t) +
                    second_pull * (3 * s * t * t) + end * (t * t * t));
  }
}

}  // namespace tavli::tui::art
