#include "tui/draw/colour.hpp"

#include <algorithm>
#include <initializer_list>

namespace tavli::tui {
namespace {

int nearest_to(Rgb wanted, std::initializer_list<int> entries) {
  return *std::ranges::min_element(entries, {}, [wanted](int entry) {
    const Rgb shade = Colour(static_cast<std::uint8_t>(entry)).rgb();
    const int red = shade.red - wanted.red;
    const int green = shade.green - wanted.green;
    const int blue = shade.blue - wanted.blue;
    return 3 * red * red + 4 * green * green + 2 * blue * blue;
  });
}

}  // namespace

std::uint8_t Colour::in_256() const {
  if (in_256_) return *in_256_;
  // The first sixteen entries are left out, since people change them.
  const auto step = [](int level) { return level < 48 ? 0 : std::max(1, (level - 35) / 40); };
  const int in_cube = 16 + 36 * step(rgb_.red) + 6 * step(rgb_.green) + step(rgb_.blue);
  const int brightness = (3 * rgb_.red + 4 * rgb_.green + 2 * rgb_.blue) / 9;
  const int grey = 232 + std::clamp((brightness - 3) / 10, 0, 23);
  return static_cast<std::uint8_t>(nearest_to(rgb_, {in_cube, grey}));
}

Ansi Colour::in_8() const {
  return in_8_ ? *in_8_ : static_cast<Ansi>(nearest_to(rgb_, {0, 1, 2, 3, 4, 5, 6, 7}));
}

}  // namespace tavli::tui
