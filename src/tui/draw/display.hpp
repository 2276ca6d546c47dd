#pragma once

#include <cstdint>
#include <optional>

#include "tui/geometry/geometry.hpp"

namespace tavli::tui {

enum class ColourDepth : std::uint8_t {
  none,
  eight,
  indexed,  ///< 256 colours.
  rgb,      ///< 24 bits.
};

/// A display in ASCII also keeps to English. A look in ASCII changes only the lines and pieces.
enum class Charset : std::uint8_t { unicode, ascii };

/// Which block characters a terminal's font can be trusted to have.
enum class Blocks : std::uint8_t { halves, eighths };

/// The terminal's own background.
enum class Paper : std::uint8_t { dark, light };

/// What the terminal can show. It may change between one frame and the next.
struct Display {
  ColourDepth colours = ColourDepth::rgb;
  Charset charset = Charset::unicode;
  Blocks blocks = Blocks::eighths;
  /// The size of a cell in pixels, when the terminal shows pictures.
  std::optional<Size> cell_pixels;
  Paper paper = Paper::dark;

  bool operator==(const Display&) const = default;
};

}  // namespace tavli::tui
