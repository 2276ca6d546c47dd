#pragma once

#include <string_view>

#include "tui/art/raster.hpp"

namespace tavli::tui::art {

/// Text drawn in strokes: digits, the files a to j, a few signs, and the capitals of the titles.
struct Lettering {
  std::string_view text;
  float height = 0;      ///< Of a digit, in pixels.
  float weight = 0.12F;  ///< The thickness of a stroke, as a share of the height.
  float nib = 0;         ///< How much wider upright strokes are, as with a broad pen.
  float spacing = 0.2F;

  float width() const;
  Box bounds(Spot centre) const;
  Outline outline(Raster& raster, Spot centre, float reach = 1) const;
};

}  // namespace tavli::tui::art
