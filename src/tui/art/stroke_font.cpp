#include "tui/art/stroke_font.hpp"

#include <charconv>
#include <map>

#include "core/unicode.hpp"

namespace tavli::tui::art {
namespace {

/// A path runs from 0 at the top to 100 on the baseline. M starts a stroke and H a hairline, which
/// the nib does not widen. L and C go on in a line and a curve, as in SVG.
struct GlyphPath {
  char32_t character;
  int width;
  std::string_view path;
};

constexpr auto glyph_paths = std::to_array<GlyphPath>({
    {U'0', 60, "M30 0 C9 0 3 25 3 50 C3 75 9 100 30 100 C51 100 57 75 57 50 C57 25 51 0 30 0"},
    {U'1', 52, "M30 1 L30 99 H6 16 L30 0 H6 100 L52 100"},
    {U'2', 60, "M5 20 C10 -7 55 -7 55 26 C55 50 24 70 5 100 L57 100"},
    {U'3', 60,
     "M6 12 C20 -8 54 -1 53 24 C52 40 38 46 22 47 C44 47 57 56 57 73 C57 104 16 106 3 87"},
    {U'4', 62, "M44 100 L44 0 H42 0 L0 70 L62 70"},
    {U'5', 60, "H52 0 L11 0 L8 44 M10 44 C30 32 57 40 57 68 C57 104 16 106 3 88"},
    {U'6', 60, "M50 4 C20 -9 3 20 3 60 C3 88 14 100 31 100 C48 100 57 86 57 69 C57 30 8 32 3 64"},
    {U'7', 58, "M3 0 L55 0 C41 30 29 62 21 100"},
    {U'8', 60,
     "M30 46 C-2 40 -2 0 30 0 C62 0 62 40 30 46 C-6 52 -6 100 30 100 C66 100 66 52 30 46"},
    {U'9', 60, "M10 96 C40 109 57 80 57 40 C57 12 46 0 29 0 C12 0 3 14 3 31 C3 70 52 68 57 36"},
    {U'a', 58, "M9 30 C24 18 54 18 54 48 L54 94 M54 53 C20 51 3 58 3 75 C3 102 46 101 54 70"},
    {U'b', 60, "M4 -8 L4 94 M4 58 C4 9 58 9 58 58 C58 107 4 107 4 58"},
    {U'c', 54, "M52 28 C28 12 3 27 3 58 C3 89 28 104 52 88"},
    {U'd', 60, "M56 -8 L56 94 M56 58 C56 9 2 9 2 58 C2 107 56 107 56 58"},
    {U'e', 60, "M3 56 L57 56 C57 10 3 10 3 58 C3 92 30 102 54 88"},
    {U'f', 46, "M46 -7 C26 -10 20 -2 20 14 L20 94 M2 24 L42 24"},
    {U'g', 60, "M56 16 L56 84 C56 118 22 118 8 108 M56 49 C56 4 2 4 2 49 C2 94 56 94 56 49"},
    {U'h', 58, "M4 -8 L4 94 M4 52 C7 13 54 11 54 48 L54 94"},
    {U'i', 20, "M10 24 L10 94 M10 -6 L10 -2"},
    {U'j', 30, "M20 20 L20 92 C20 108 12 112 0 111 M20 -10 L20 -6"},
    {U'+', 56, "M0 54 L56 54 M28 26 L28 82"},
    {U'×', 46, "M2 36 L44 86 M44 36 L2 86"},
    {U'/', 36, "H34 -2 L2 106"},
    {U'-', 36, "H0 56 L36 56"},
    {U'–', 56, "H0 56 L56 56"},
    {U':', 16, "M8 32 L8 40 M8 80 L8 88"},
    {U' ', 16, ""},
    {U'½', 84,
     "H3 8 L15 0 L15 48 H62 0 L22 100 H56 62 C58 48 82 48 82 64 C82 76 66 86 56 100 L84 100"},
    {U'A', 96, "M49 5 L78 98 H45 3 L13 100 H24 67 L66 67 H0 100 L28 100 H60 100 L96 100"},
    {U'D', 92, "M19 2 L19 98 M42 0 C100 0 100 100 42 100 H0 0 L42 0 H0 100 L42 100"},
    {U'E', 74, "M19 2 L19 98 H0 0 L66 0 L69 22 H19 48 L54 48 H54 37 L54 59 H0 100 L70 100 L74 75"},
    {U'F', 68, "M19 2 L19 98 H0 0 L66 0 L69 22 H19 50 L54 50 H54 39 L54 61 H0 100 L40 100"},
    {U'G', 94,
     "M48 0 C-8 0 -8 100 48 100 M78 60 L78 91 H48 0 C60 0 70 3 79 9 L81 28 H48 100 C60 100 70 98 "
     "80 93 H59 58 L95 58"},
    {U'I', 38, "M19 2 L19 98 H0 0 L38 0 H0 100 L38 100"},
    {U'M', 116,
     "M23 2 L55 94 M96 2 L96 98 H16 0 L16 100 H57 98 L92 0 H0 0 L24 0 H92 0 L116 0 H0 100 L32 100 "
     "H77 100 L116 100"},
    {U'T', 84, "M42 2 L42 98 H1 22 L4 0 L80 0 L83 22 H22 100 L62 100"},
    {U'Γ', 68, "M19 2 L19 98 H0 0 L66 0 L69 24 H0 100 L40 100"},
    {U'Ν', 94, "M21 2 L73 96 H16 0 L16 100 H78 0 L78 100 H0 0 L22 0 H62 0 L94 0 H0 100 L32 100"},
    {U'Υ', 90, "M18 2 L44 56 L44 98 H47 56 L76 0 H0 0 L36 0 H62 0 L90 0 H24 100 L64 100"},
    {U'Φ', 100,
     "M50 2 L50 98 M50 18 C-10 18 -10 82 50 82 C110 82 110 18 50 18 H31 0 L69 0 H31 100 L69 100"},
    {U'V', 94, "M18 2 L46 96 H50 98 L81 0 H0 0 L36 0 H66 0 L94 0"},
    {U'L', 74, "M19 2 L19 98 H0 0 L38 0 H0 100 L70 100 L74 74"},
    {U'Λ', 96, "M49 5 L78 98 H45 3 L13 100 H0 100 L28 100 H60 100 L96 100"},
    {U'Β', 78,
     "M19 2 L19 98 M38 0 C72 0 72 47 38 47 C80 47 80 100 40 100 H0 0 L38 0 H19 47 L38 47 "
     "H0 100 L40 100"},
});

struct Stroke {
  bool is_hairline = false;
  std::vector<Spot> spots;
};

/// Measured in heights of a digit.
struct Glyph {
  float width = 0;
  std::vector<Stroke> strokes;
};

Glyph read_glyph(const GlyphPath& source) {
  const char* next = source.path.data();
  const char* const end = next + source.path.size();
  const auto number = [&] {
    int value = 0;
    next = std::from_chars(next, end, value).ptr;
    if (next != end) ++next;
    return static_cast<float>(value) / 100;
  };
  const auto spot = [&] { return Spot{number(), number()}; };

  Glyph glyph{static_cast<float>(source.width) / 100};
  while (next != end) {
    const char command = *next++;
    if (command == 'M' || command == 'H') glyph.strokes.push_back({command == 'H'});
    std::vector<Spot>& spots = glyph.strokes.back().spots;
    if (command == 'C') {
      const std::array pulls{spot(), spot(), spot()};
      add_curve(spots, pulls[0], pulls[1], pulls[2], 10);
    } else {
      spots.push_back(spot());
    }
  }
  return glyph;
}

const Glyph& glyph_of(char32_t character) {
  static const auto glyphs = [] {
    std::map<char32_t, Glyph> read;
    for (const GlyphPath& source : glyph_paths) read[source.character] = read_glyph(source);
    return read;
  }();
  return glyphs.at(glyphs.contains(character) ? character : U' ');
}

/// How far the pen moves for the first letter. Slanting sides that face each other stand closer.
float pen_step(std::u32string_view letters, float spacing) {
  const std::u32string_view pair = letters.substr(0, 2);
  const bool is_kerned = pair == U"TA" || pair == U"AV" || pair == U"ΓA";
  return glyph_of(letters[0]).width + (pair.size() < 2 ? 0 : spacing) - (is_kerned ? 0.2F : 0);
}

}  // namespace

float Lettering::width() const {
  const std::u32string letters = to_utf32(text);
  float sum = 0;
  for (std::size_t i = 0; i < letters.size(); ++i) sum += pen_step(letters.substr(i), spacing);
  return sum * height;
}

Box Lettering::bounds(Spot centre) const {
  return grown({centre.x - width() / 2, centre.y - height / 2, width(), height},
               (0.16F + weight) * height + 1);
}

Outline Lettering::outline(Raster& raster, Spot centre, float reach) const {
  Outline shape(raster, bounds(centre), reach);
  // Level strokes are sharp when they lie along the middle of a row of pixels.
  const float tall = std::round(height);
  Spot corner{centre.x - width() / 2, std::floor(centre.y - tall / 2) + 0.5F};
  const float radius = std::max(0.55F, weight * height / 2);
  const Spot half_nib{nib * height / 2, 0};
  for (std::u32string rest = to_utf32(text); !rest.empty(); rest.erase(0, 1)) {
    for (const auto& [is_hairline, spots] : glyph_of(rest[0]).strokes) {
      for (std::size_t i = 1; i < spots.size(); ++i) {
        const Spot from = corner + spots[i - 1] * tall;
        const Spot to = corner + spots[i] * tall;
        if (is_hairline || nib == 0) {
          shape.line(from, to, radius);
        } else {
          shape.polygon(std::array{from - half_nib, from + half_nib, to + half_nib, to - half_nib},
                        radius);
        }
      }
    }
    corner.x += pen_step(rest, spacing) * height;
  }
  return shape;
}

}  // namespace tavli::tui::art
