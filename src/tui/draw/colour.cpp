#include "tui/draw/colour.hpp"

#include <limits>

namespace tavli::tui {

// The first sixteen entries are left out, since people change them.
std::uint8_t Colour::in_256() const { return in_256_ ? *in_256_ : nearest_entry(16, 256); }

Ansi Colour::in_8() const { return in_8_ ? *in_8_ : Ansi{nearest_entry(0, 8)}; }

std::uint8_t Colour::nearest_entry(int first, int end) const {
  int nearest = first;
  int least = std::numeric_limits<int>::max();
  for (int entry = first; entry < end; ++entry) {
    const Rgb shade = usual_shade(entry);
    const int red = shade.red - rgb_.red;
    const int green = shade.green - rgb_.green;
    const int blue = shade.blue - rgb_.blue;
    const int distance = 3 * red * red + 4 * green * green + 2 * blue * blue;
    if (distance < least) {
      least = distance;
      nearest = entry;
    }
  }
  return static_cast<std::uint8_t>(nearest);
}

}  // namespace tavli::tui
