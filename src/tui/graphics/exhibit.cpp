#include "tui/graphics/exhibit.hpp"

#include <fmt/format.h>

#include <cstring>

namespace tavli::tui {

std::vector<Rect> Region::rectangles() const {
  std::vector<Rect> found;
  for (int y = bounds_.y; y < bounds_.bottom(); ++y) {
    for (int x = bounds_.x; x < bounds_.right(); ++x) {
      Rect run{x, y, 0, 1};
      for (; contains({x, y}); ++x) ++run.width;
      if (run.is_empty()) continue;
      const auto above = std::ranges::find_if(found, [run](Rect rect) {
        return rect.bottom() == run.y && rect.x == run.x && rect.width == run.width;
      });
      if (above == found.end()) {
        found.push_back(run);
      } else {
        ++above->height;
      }
    }
  }
  return found;
}

Rect Region::extent() const {
  Rect extent;
  for (const Rect rect : rectangles()) extent = extent.joined(rect);
  return extent;
}

Rect Exhibit::pixels_of(Rect cells) const {
  const int across = picture->size().width / area.width;
  const int down = picture->size().height / area.height;
  return {(cells.x - area.x) * across, (cells.y - area.y) * down, cells.width * across,
          cells.height * down};
}

bool Exhibit::differs_from(const Picture& other, Point cell) const {
  if (&other == picture.get()) return false;
  const Rect pixels = pixels_of({cell.x, cell.y, 1, 1});
  for (int y = pixels.y; y < pixels.bottom(); ++y) {
    const Point first{pixels.x, y};
    if (std::memcmp(&picture->at(first), &other.at(first), pixels.width * sizeof(Rgb)) != 0) {
      return true;
    }
  }
  return false;
}

Region Exhibit::changes_since(const Exhibit& earlier) const {
  return {area, [&](Point cell) {
            return visible.contains(cell) &&
                   (!earlier.visible.contains(cell) || differs_from(*earlier.picture, cell));
          }};
}

std::vector<Exhibit> exhibits_of(const Canvas& canvas, Rect within) {
  std::vector<Exhibit> exhibits;
  for (const Placement& placement : canvas.placements()) {
    Region visible(placement.area.within(within),
                   [&](Point cell) { return canvas.placement_at(cell) == &placement; });
    if (visible.count() > 0) {
      exhibits.push_back({placement.area, placement.picture, std::move(visible)});
    }
  }
  return exhibits;
}

std::string cursor_to(Point cell) { return fmt::format("\x1B[{};{}H", cell.y + 1, cell.x + 1); }

}  // namespace tavli::tui
