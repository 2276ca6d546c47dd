#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include "tui/draw/canvas.hpp"

namespace tavli::tui {

/// Some of the cells of a rectangle.
class Region {
 public:
  /// The cells for which `test(Point)` holds.
  template <class Test>
  Region(Rect bounds, Test test) : bounds_(bounds) {
    for (int y = bounds.y; y < bounds.bottom(); ++y) {
      for (int x = bounds.x; x < bounds.right(); ++x) cells_.push_back(test(Point{x, y}));
    }
  }

  bool contains(Point cell) const { return bounds_.contains(cell) && cells_[index_of(cell)]; }
  int count() const { return static_cast<int>(std::count(cells_.begin(), cells_.end(), true)); }
  /// Rectangles that cover it exactly, and do not overlap.
  std::vector<Rect> rectangles() const;
  /// The smallest rectangle that holds it.
  Rect extent() const;
  bool operator==(const Region&) const = default;

 private:
  int index_of(Point cell) const {
    return (cell.y - bounds_.y) * bounds_.width + cell.x - bounds_.x;
  }

  Rect bounds_;
  std::vector<bool> cells_;
};

/// A picture on the screen, and the cells in which nothing covers it.
struct Exhibit {
  Rect area;
  PicturePtr picture;
  Region visible;

  /// Where cells of the screen lie in the picture.
  Rect pixels_of(Rect cells) const;
  /// Whether another picture of the same size has other pixels in a cell.
  bool differs_from(const Picture& other, Point cell) const;
  /// The visible cells that do not look as they did in an earlier exhibit of the same area.
  Region changes_since(const Exhibit& earlier) const;
};

/// The pictures of a canvas, as far as they lie within those cells.
std::vector<Exhibit> exhibits_of(const Canvas& canvas, Rect within);

/// Keeps a terminal's pictures up to date, in one protocol. It serves one size of cell, and starts
/// from a screen with no pictures.
class PictureSender {
 public:
  virtual ~PictureSender() = default;

  /// The bytes that turn the last frame's pictures into these, once the text has been written.
  /// They may move the cursor.
  virtual std::string update(std::span<const Exhibit> exhibits) = 0;
};

std::string cursor_to(Point cell);

}  // namespace tavli::tui
