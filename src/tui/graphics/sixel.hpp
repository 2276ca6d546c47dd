#pragma once

#include <string>
#include <vector>

#include "tui/graphics/exhibit.hpp"
#include "tui/graphics/palette.hpp"

namespace tavli::tui {

/// What a terminal can take in one sixel image.
struct SixelLimits {
  int colours = 256;
  Size pixels{1000, 1000};

  bool operator==(const SixelLimits&) const = default;
};

/// Pictures as sixel. The cells that have changed are painted again, in opaque patches: under a
/// transparent one, terminals disagree on what shows. Text wipes out the pixels of its own cells.
/// No exhibit may be visible in the bottom row, where an image would scroll the screen.
class SixelSender final : public PictureSender {
 public:
  explicit SixelSender(SixelLimits limits) : limits_(limits) {}

  std::string update(std::span<const Exhibit> exhibits) override;

 private:
  struct Patch {
    const Exhibit* exhibit = nullptr;
    Rect cells;
  };

  std::vector<Patch> patches_for(std::span<const Exhibit> exhibits) const;

  SixelLimits limits_;
  Palette palette_;
  std::vector<Exhibit> shown_;
};

}  // namespace tavli::tui
