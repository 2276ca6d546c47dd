#pragma once

#include <cstdint>
#include <optional>

namespace tavli::tui {

struct Rgb {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;

  /// From 0xRRGGBB.
  static constexpr Rgb of(std::uint32_t hex) {
    return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8),
            static_cast<std::uint8_t>(hex)};
  }
  constexpr int hex() const { return red << 16 | green << 8 | blue; }
  bool operator==(const Rgb&) const = default;
};

/// The colours that every colour terminal has, in shades of its own choosing.
enum class Ansi : std::uint8_t { black, red, green, yellow, blue, magenta, cyan, white };

/// A cell's ink or paper. It is reduced at the terminal: to a stand-in where one was picked by eye,
/// as in `Colour(Rgb::of(0x5B3A24)).or_256(94).or_8(Ansi::red)`, and otherwise to the nearest.
class Colour {
 public:
  /// The colour that the terminal has by itself.
  static const Colour own;

  constexpr Colour() = default;
  constexpr Colour(Rgb rgb) : kind_(Kind::rgb), rgb_(rgb) {}
  /// An entry of the terminal's palette, even where it could show any colour.
  constexpr explicit Colour(std::uint8_t entry)
      : kind_(Kind::entry), rgb_(usual_shade(entry)), in_256_(entry) {
    if (entry < 8) in_8_ = Ansi{entry};
  }
  constexpr Colour(Ansi ansi) : Colour(static_cast<std::uint8_t>(ansi)) {}

  constexpr Colour or_256(std::uint8_t entry) const {
    Colour colour = *this;
    colour.in_256_ = entry;
    return colour;
  }
  constexpr Colour or_8(Ansi ansi) const {
    Colour colour = *this;
    colour.in_8_ = ansi;
    return colour;
  }

  /// Whether it was given as red, green and blue.
  constexpr bool is_rgb() const { return kind_ == Kind::rgb; }
  /// Palette entries are taken to be as in xterm, and the terminal's own colour to be black.
  constexpr Rgb rgb() const { return rgb_; }
  std::uint8_t in_256() const;
  Ansi in_8() const;

  bool operator==(const Colour&) const = default;

 private:
  enum class Kind : std::uint8_t { own, entry, rgb };

  /// Sixteen named colours, a cube of 6 by 6 by 6, and 24 greys.
  static constexpr Rgb usual_shade(int entry) {
    const auto shade = [](int red, int green, int blue) {
      return Rgb::of(static_cast<std::uint32_t>(red << 16 | green << 8 | blue));
    };
    if (entry < 16) {
      const int lit = entry < 8 ? 205 : 255;
      if (entry == 8) return shade(127, 127, 127);
      return shade((entry & 1) * lit, (entry >> 1 & 1) * lit, (entry >> 2 & 1) * lit);
    }
    if (const int grey = 8 + 10 * (entry - 232); entry >= 232) return shade(grey, grey, grey);
    const auto level = [](int step) { return step == 0 ? 0 : 55 + 40 * step; };
    return shade(level((entry - 16) / 36), level((entry - 16) / 6 % 6), level((entry - 16) % 6));
  }

  Kind kind_ = Kind::own;
  Rgb rgb_;
  std::optional<std::uint8_t> in_256_;
  std::optional<Ansi> in_8_;
};

inline constexpr Colour Colour::own{};

}  // namespace tavli::tui
