#pragma once

#include <span>
#include <vector>

#include "tui/art/raster.hpp"
#include "tui/art/tableau.hpp"

// The painter of pixels, whose work is shared among pixels.cpp and the pixel_*.cpp files.
namespace tavli::tui::art {

/// Turns cells of the screen into pixels of a picture.
struct Stage {
  Point origin;
  Size cell;

  Spot operator()(Spot spot) const {
    return {(spot.x - static_cast<float>(origin.x)) * static_cast<float>(cell.width),
            (spot.y - static_cast<float>(origin.y)) * static_cast<float>(cell.height)};
  }
  Box operator()(Box box) const {
    const Spot corner = (*this)(Spot{box.x, box.y});
    return {corner.x, corner.y, box.width * static_cast<float>(cell.width),
            box.height * static_cast<float>(cell.height)};
  }
  /// With its edges between pixels, so that they are sharp and neighbours meet.
  Rect sharp(Box box) const;
  bool operator==(const Stage&) const = default;
};

/// A blank picture for an area of the screen, in the colour of the paper round it.
Picture blank_picture(Rect area, const Theme& theme);

void paint_fixtures(Raster& raster, std::span<const Fixture> fixtures, const Stage& stage,
                    const Materials& materials);

/// Paints parts. It keeps each piece that it has turned, since lighting one is slow.
class PartPainter {
 public:
  PartPainter(Stage stage, const Materials& materials) : stage_(stage), materials_(materials) {}

  void paint(Raster& raster, const Part& part);
  /// An arrow's rank, which goes over all the other arrows.
  void paint_tag(Raster& raster, const Arrow& arrow) const;
  /// No pixel outside this is painted.
  Rect extent(const Part& part) const;

 private:
  struct Sprite {
    Side side{};
    Crown crown{};
    int radius = 0;  ///< In quarters of a pixel.
    int half = 0;    ///< Of its width, in pixels.
    std::vector<Coat> coats;
  };

  const Sprite& sprite(Side side, Crown crown, float radius);
  std::vector<Spot> path_of(const Arrow& arrow) const;

  void draw(Raster& raster, const Piece& piece);
  void draw(Raster& raster, const Die& die) const;
  void draw(Raster& raster, const Pile& pile) const;
  void draw(Raster& raster, const Label& label) const;
  void draw(Raster& raster, const Tint& tint) const;
  void draw(Raster& raster, const Dot& mark) const;
  void draw(Raster& raster, const Arrow& arrow) const;
  void draw(Raster& raster, const Course& course) const;

  Stage stage_;
  Materials materials_;
  std::vector<Sprite> sprites_;
};

}  // namespace tavli::tui::art
