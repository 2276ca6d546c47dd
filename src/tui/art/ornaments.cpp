#include "tui/art/ornaments.hpp"

#include <algorithm>
#include <deque>
#include <memory>
#include <string>

#include "core/unicode.hpp"
#include "tui/art/pixels.hpp"
#include "tui/art/stroke_font.hpp"
#include "tui/draw/columns.hpp"

namespace tavli::tui {
namespace {

using art::Coat;
using art::Pigment;

/// Places a small picture, which is painted only if it was not among the last few.
template <class Paint>
void place_kept(Canvas& canvas, Rect area, const std::string& name, const Theme& theme,
                Paint paint) {
  struct Kept {
    std::string name;
    Size size;
    Theme theme;
    PicturePtr picture;
  };
  thread_local std::deque<Kept> kept;
  for (const Kept& each : kept) {
    if (each.name == name && each.size == area.size() && each.theme == theme) {
      return canvas.place(area, each.picture);
    }
  }
  const auto picture = std::make_shared<Picture>(art::blank_picture(area, theme));
  art::Raster raster(*picture);
  paint(raster);
  if (kept.size() == 12) kept.pop_front();
  kept.push_back({name, area.size(), theme, picture});
  canvas.place(area, picture);
}

/// Five rows of dots, one after the other.
struct BlockLetter {
  std::u32string_view characters;  ///< The first is the one that is drawn for any of them.
  std::string_view dots;

  int width() const { return static_cast<int>(dots.size()) / 5; }
};

// clang-format off
constexpr auto block_letters = std::to_array<BlockLetter>({
    {U"0", " ## " "#  #" "#  #" "#  #" " ## "},
    {U"1", " # " "## " " # " " # " "###"},
    {U"2", "###" "  #" "###" "#  " "###"},
    {U"3", "###" "  #" " ##" "  #" "###"},
    {U"4", "# #" "# #" "###" "  #" "  #"},
    {U"5", "###" "#  " "###" "  #" "###"},
    {U"6", "###" "#  " "###" "# #" "###"},
    {U"7", "###" "  #" "  #" "  #" "  #"},
    {U"8", "###" "# #" "###" "# #" "###"},
    {U"9", "###" "# #" "###" "  #" "###"},
    {U"–-", "  " "  " "##" "  " "  "},
    {U":", " " "#" " " "#" " "},
    {U" ", ""},
    {U"½", " " " " " " " " " "},
    {U"AaΑαά", " ## " "#  #" "####" "#  #" "#  #"},
    {U"D", "### " "#  #" "#  #" "#  #" "### "},
    {U"Eeε", "###" "#  " "## " "#  " "###"},
    {U"F", "###" "#  " "## " "#  " "#  "},
    {U"Gg", " ###" "#   " "# ##" "#  #" " ###"},
    {U"IiΙι", "#" "#" "#" "#" "#"},
    {U"Ll", "#  " "#  " "#  " "#  " "###"},
    {U"Mmμ", "#   #" "## ##" "# # #" "#   #" "#   #"},
    {U"TΤτ", "###" " # " " # " " # " " # "},
    {U"Vv", "#   #" "#   #" "#   #" " # # " "  #  "},
    {U"Ββ", "### " "#  #" "### " "#  #" "### "},
    {U"Γγ", "###" "#  " "#  " "#  " "#  "},
    {U"Λλ", "  #  " " # # " "#   #" "#   #" "#   #"},
    {U"Ν", "#  #" "## #" "# ##" "#  #" "#  #"},
    {U"Υύ", "# #" "# #" " # " " # " " # "},
    {U"Φ", " ### " "# # #" "# # #" " ### " "  #  "},
});
// clang-format on

/// Nothing if the text cannot be made large.
std::vector<BlockLetter> spelled(std::string_view text, int rows, const Theme& theme) {
  if (rows < 3 || theme.charset != Charset::unicode) return {};
  std::vector<BlockLetter> letters;
  for (const char32_t character : to_utf32(text)) {
    const auto* found = std::ranges::find_if(block_letters, [character](BlockLetter letter) {
      return letter.characters.find(character) != std::u32string_view::npos;
    });
    if (found == block_letters.end()) return {};
    letters.push_back(*found);
  }
  return letters;
}

std::string in_capitals(std::span<const BlockLetter> letters) {
  std::string text;
  for (const BlockLetter letter : letters) text += to_utf8(letter.characters[0]);
  return text;
}

/// A dot is this many columns wide, and as many half rows tall.
constexpr int dot_size(int rows) { return rows >= 5 ? 2 : 1; }

art::Lettering large(std::string_view text, int rows, const Theme& theme) {
  return {text, 0.72F * static_cast<float>(rows * theme.cell.height), 0.042F, 0.115F, 0.24F};
}

void paint_banner(art::Raster& raster, const art::Lettering& lettering, Pigment brass) {
  const Spot centre = middle_of(Box::of(raster.clip()));
  const float depth = std::max(1.0F, std::round(0.025F * lettering.height));
  lettering.outline(raster, centre + Spot{depth, depth}).fill({brass * 0.36F, 0.45F});
  lettering.outline(raster, centre).shade([&](Spot at, float distance) {
    const float down = (at.y - centre.y) / lettering.height;
    const Pigment lit = mix(brass, art::gleam, art::saturate(-0.05F - down));
    return Coat{lit * (1 - 0.5F * art::saturate(down)), art::cover(distance)};
  });
}

/// A branch of laurel that curves up from the foot of the picture, round whatever is beside it.
void paint_laurel(art::Raster& raster, Spot foot, Spot reach, Pigment brass) {
  std::vector<Spot> stem{foot};
  const auto at = [=](float out, float up) { return foot + Spot{out * reach.x, -up * reach.y}; };
  art::add_curve(stem, at(0.85F, 0.06F), at(1.05F, 0.45F), at(0.72F, 0.78F), 12);
  const float size = 0.25F * reach.y;
  const auto leaf = [&](Spot root, Spot way, float light) {
    const Spot tip = root + art::unit(way) * size;
    const Spot swell = Spot{tip.y - root.y, root.x - tip.x} * 0.24F;
    const auto along = [=](float share) { return root + (tip - root) * share; };
    std::vector<Spot> edge{root};
    art::add_curve(edge, along(0.25F) + swell, along(0.6F) + swell, tip, 6);
    art::add_curve(edge, along(0.6F) - swell, along(0.25F) - swell, root, 6);
    art::Outline shape(raster, art::box_round(edge));
    shape.polygon(edge);
    shape.fill({brass * light});
  };
  art::Outline twig(raster, Box::of(raster.clip()));
  twig.polyline(stem, 0.04F * size);
  twig.fill({brass * 0.7F});
  for (std::size_t i = 2; i < stem.size(); i += 2) {
    const Spot way = art::unit(stem[i] - stem[i - 1]);
    const Spot outward = Spot{-way.y, way.x} * (reach.x > 0 ? 0.75F : -0.75F);
    if (i + 1 == stem.size()) return leaf(stem[i], way, 1);
    leaf(stem[i], way - outward, 0.72F);
    leaf(stem[i], way + outward, 0.95F);
  }
}

void write_banner(Canvas& canvas, Rect area, std::span<const BlockLetter> letters, Style style) {
  const int size = dot_size(area.height);
  for (const BlockLetter letter : letters) {
    for (int x = 0; x < letter.width() * size; ++x) {
      const auto inked = [&](int half_row) {
        return half_row < 5 * size &&
                       letter.dots[half_row / size * letter.width() + x / size] == '#'
                   ? 1
                   : 0;
      };
      for (int y = 0; y < area.height; ++y) {
        canvas.put({area.x + x, area.y + y}, {U" ▀▄█"[inked(2 * y) + 2 * inked(2 * y + 1)], style});
      }
    }
    // A half is too intricate for dots, and stands small beside its digit.
    if (letter.characters == U"½") canvas.put(area.corner(), {U'½', style});
    area.x += (letter.width() + 1) * size;
  }
}

}  // namespace

void draw_swatch(Canvas& canvas, Point start, Side side, const Theme& theme, art::Crown crown) {
  const bool is_king = crown == art::Crown::worn;
  const Rect area{start.x, start.y, 2, 1};
  if (theme.medium == Medium::letters) {
    return art::paint_letters(canvas, {area, {}, {art::Piece{Box::of(area), side, crown}}}, theme);
  }
  // Ebony would be lost on the dark paper without a rim, or a paler shade.
  const Colour ivory = theme.materials.pieces[Side::white].body;
  if (theme.medium == Medium::blocks) {
    const Pigment grey =
        art::mix(theme.materials.pieces[Side::black].body, theme.text.faint.ink, 0.42F);
    const char* const king = theme.blocks == Blocks::eighths ? "♛" : "K";
    canvas.write(
        start, is_king ? king : "●",
        {side == Side::white ? ivory : Colour(grey.rgb()).or_256(240), theme.text.plain.paper});
    return;
  }
  place_kept(
      canvas, area, std::string(side == Side::white ? "white" : "black") + (is_king ? " king" : ""),
      theme, [&](art::Raster& raster) {
        const Box whole = Box::of(raster.clip());
        const Spot centre{std::round(whole.width / 2), std::round(whole.height / 2)};
        const float radius = std::floor(std::min(whole.width, whole.height) / 2);
        art::PartPainter({{}, {1, 1}}, theme.materials)
            .paint(raster, art::Part{art::Piece{art::box_round(centre, radius), side, crown}});
        if (side == Side::black)
          raster.ring(centre, 0.88F * radius, 0.15F * radius, {ivory, 0.75F});
      });
}

int banner_width(std::string_view text, int rows, const Theme& theme) {
  const std::vector<BlockLetter> letters = spelled(text, rows, theme);
  if (letters.empty()) return columns_of(text);
  if (theme.medium == Medium::pixels) {
    const std::string capitals = in_capitals(letters);
    const art::Lettering lettering = large(capitals, rows, theme);
    return static_cast<int>(lettering.width() + 0.25F * lettering.height) / theme.cell.width + 1;
  }
  int dots = -1;
  for (const BlockLetter letter : letters) dots += letter.width() + 1;
  return dots * dot_size(rows);
}

void draw_banner(Canvas& canvas, Rect area, std::string_view text, const Theme& theme) {
  while (area.height > 3 && banner_width(text, area.height, theme) > area.width) {
    area = area.centred({area.width, area.height - 1});
  }
  const std::vector<BlockLetter> letters = spelled(text, area.height, theme);
  const int width = banner_width(text, area.height, theme);
  const Style style{theme.text.accent.ink, theme.text.plain.paper};
  if (letters.empty() || width > area.width) {
    canvas.write(area.row(area.height / 2), text, theme.text.accent, Align::centre);
  } else if (theme.medium == Medium::pixels) {
    place_kept(canvas, area.centred({width, area.height}), std::string(text), theme,
               [&](art::Raster& raster) {
                 paint_banner(raster, large(in_capitals(letters), area.height, theme), style.ink);
               });
  } else {
    write_banner(canvas, area.centred({width, area.height >= 5 ? 5 : 3}), letters, style);
  }
}

void draw_laurels(Canvas& canvas, Rect within, Rect area, const Theme& theme) {
  const int room = std::min(area.x - within.x, within.right() - area.right());
  if (theme.medium != Medium::pixels || area.height < 3 || room < 4) return;
  const int width = std::min(room, area.height * theme.cell.height * 3 / 4 / theme.cell.width);
  for (const bool is_right : {false, true}) {
    const Rect side{is_right ? area.right() : area.x - width, area.y, width, area.height};
    place_kept(canvas, side, is_right ? "right laurel" : "left laurel", theme,
               [&](art::Raster& raster) {
                 const Box whole = Box::of(raster.clip());
                 paint_laurel(raster, {is_right ? 1 : whole.width - 1, 0.86F * whole.height},
                              {(is_right ? 0.72F : -0.72F) * whole.width, 0.82F * whole.height},
                              theme.text.accent.ink);
               });
  }
}

}  // namespace tavli::tui
