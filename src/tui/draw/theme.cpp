#include "tui/draw/theme.hpp"

#include <algorithm>

namespace tavli::tui {
namespace {

/// A colour, with the one of a 256-colour terminal that stands in for it.
constexpr Colour hue(std::uint32_t hex, std::uint8_t stand_in) {
  return Colour(Rgb::of(hex)).or_256(stand_in);
}

// Every colour theme sets the paper as well as the ink, so it reads the same on light and dark
// terminals. Each paper is in whole percents, which sixel can match at the edge of a picture.
constexpr TextStyles text_on(Colour paper, Colour plain, Colour faint, Colour accent,
                             Colour warning) {
  return {.plain = {plain, paper},
          .faint = {faint, paper},
          .strong = {plain, paper, Emphasis::bold},
          .accent = {accent, paper, Emphasis::bold},
          .warning = {warning, paper, Emphasis::bold},
          .selected = {paper, accent}};
}

constexpr BySide<PieceColours> ivory_and_ebony{
    {{{hue(0xF8EFD9, 230), hue(0xB99D6E, 223), hue(0xBC7C12, 130), hue(0x33241A, 235)},
      {hue(0x2A2220, 233), hue(0x0A0706, 236), hue(0xF0BE4C, 221), hue(0xF3E8D0, 230)}}}};

constexpr CueColours gentle_cues{.last_move = hue(0xF2B93F, 221),
                                 .movable = hue(0xA5D9A0, 151),
                                 .line = hue(0x9FD0EE, 153),
                                 .played = hue(0xF0803C, 209),
                                 .hint = hue(0x72C697, 114),
                                 .target = hue(0xB4E6BE, 151),
                                 .victim = hue(0xF2594B, 203),
                                 .cursor = hue(0x5CBDF7, 117),
                                 .ink = hue(0x16211C, 234)};

constexpr Theme walnut{
    .text = text_on(hue(0x17120F, 233), hue(0xE6DCCB, 253), hue(0x9C8F7C, 245), hue(0xE8BE6E, 179),
                    hue(0xF08A72, 209)),
    .materials = {.board = {.frame = {hue(0x4C2D1A, 52), Grain::straight},
                            .light_square = {hue(0xE2C595, 223), Grain::straight},
                            .dark_square = {hue(0x8A5835, 137), Grain::straight},
                            .field = {hue(0xB98D58, 137), Grain::straight},
                            .light_point = {hue(0xDDBE88, 180), Grain::straight},
                            .dark_point = {hue(0x7F3126, 88), Grain::straight},
                            .tray = {hue(0x633C23, 137), Grain::straight},
                            .trim = hue(0xC9A25A, 179),
                            .hinge = hue(0xC9A24E, 179),
                            .frame_ink = hue(0xCDAF80, 180),
                            .lit_ink = hue(0xFFF6E0, 231)},
                  .pieces = ivory_and_ebony,
                  .cues = gentle_cues,
                  .tints = {.last_move = hue(0xAD7A36, 179),
                            .arrival = hue(0xDBA545, 179),
                            .movable = hue(0x7E6A43, 101),
                            .played = hue(0xCC6426, 166),
                            .hint = hue(0x6F9660, 71),
                            .victim = hue(0xB5493A, 167),
                            .cursor = hue(0x4F86AB, 67)}}};

// Whitewash, and the blue of an island's doors.
constexpr Theme aegean{.text = text_on(hue(0x0D1721, 233), hue(0xDFE8EF, 254), hue(0x8598A9, 103),
                                       hue(0x7FC4F2, 117), hue(0xF59A7E, 209)),
                       .materials = {.board = {.frame = {hue(0xE9E7E0, 254), Grain::veined},
                                               .light_square = {hue(0xC9DCE8, 153), Grain::painted},
                                               .dark_square = {hue(0x3877B0, 67), Grain::painted},
                                               .field = {hue(0x6FA3CC, 67), Grain::painted},
                                               .light_point = {hue(0xA9CBE3, 110), Grain::painted},
                                               .dark_point = {hue(0x245FA0, 25), Grain::painted},
                                               .tray = {hue(0x3877B0, 67), Grain::painted},
                                               .trim = hue(0x245FA0, 25),
                                               .hinge = hue(0xC9A24E, 179),
                                               .frame_ink = hue(0x3D6690, 25),
                                               .lit_ink = hue(0x08182C, 16)},
                                     .pieces = {{{{hue(0xFCFBF7, 231), hue(0xAEB8C4, 252),
                                                   hue(0xD39A22, 172), hue(0x14263C, 17)},
                                                  {hue(0x1B2230, 233), hue(0x05070C, 236),
                                                   hue(0xF0BE4C, 221), hue(0xEEF3F8, 255)}}}},
                                     .cues = {.last_move = hue(0xC9F4F0, 159),
                                              .movable = hue(0xFBEFC0, 230),
                                              .line = hue(0xF6E7FF, 225),
                                              .played = hue(0xF2784B, 209),
                                              .hint = hue(0x62E09A, 84),
                                              .target = hue(0xFBE7A1, 229),
                                              .victim = hue(0xFF6457, 203),
                                              .cursor = hue(0xFFB52E, 214),
                                              .ink = hue(0x14202E, 234)},
                                     .tints = {.last_move = hue(0x58A3C4, 73),
                                               .arrival = hue(0x9AD2DA, 116),
                                               .movable = hue(0x5089BC, 68),
                                               .played = hue(0xCC7040, 166),
                                               .hint = hue(0x48A88C, 71),
                                               .victim = hue(0xB85A5C, 131),
                                               .cursor = hue(0xC99A3F, 179)}}};

// Olive wood round the green marble of Tinos.
constexpr Theme olive{.text = text_on(hue(0x12140F, 233), hue(0xE3E2D0, 253), hue(0x94987F, 245),
                                      hue(0xCFCB7A, 186), hue(0xF0926E, 209)),
                      .materials = {.board = {.frame = {hue(0xB88E52, 137), Grain::wild},
                                              .light_square = {hue(0xDDD6BE, 187), Grain::veined},
                                              .dark_square = {hue(0x4C7059, 65), Grain::veined},
                                              .field = {hue(0x4C7059, 65), Grain::veined},
                                              .light_point = {hue(0xCDB47E, 180), Grain::wild},
                                              .dark_point = {hue(0xA8603A, 130), Grain::wild},
                                              .tray = {hue(0x4C7059, 65), Grain::veined},
                                              .trim = hue(0x3B2A16, 58),
                                              .hinge = hue(0x8C7442, 58),
                                              .frame_ink = hue(0x33230F, 235),
                                              .lit_ink = hue(0xFFFBEA, 231)},
                                    .pieces = ivory_and_ebony,
                                    .cues =
                                        [] {
                                          CueColours cues = gentle_cues;
                                          cues.hint = hue(0xCDE6A0, 193);
                                          return cues;
                                        }(),
                                    .tints = {.last_move = hue(0x8A8D4B, 143),
                                              .arrival = hue(0x97914D, 143),
                                              .movable = hue(0x5D8468, 66),
                                              .played = hue(0xB9703A, 166),
                                              .hint = hue(0x7FB574, 71),
                                              .victim = hue(0xA8574A, 131),
                                              .cursor = hue(0x4F8DB5, 75)}}};

// Blue, yellow and brightness alone tell things apart.
constexpr Theme contrast{
    .text = text_on(Colour{16}, Colour{231}, Colour{251}, Colour{226}, Colour{214}),
    .materials = {.board = {.frame = {Colour{17}},
                            .light_square = {Colour{153}},
                            .dark_square = {Colour{32}},
                            .field = {Colour{32}},
                            .light_point = {Colour{117}},
                            .dark_point = {Colour{20}},
                            .tray = {Colour{32}},
                            .trim = Colour{231},
                            .hinge = Colour{250},
                            .frame_ink = Colour{231},
                            .lit_ink = Colour{226}},
                  .pieces = {{{{Colour{231}, Colour{250}, Colour{20}, Colour{16}},
                               {Colour{16}, Colour{16}, Colour{226}, Colour{231}}}}},
                  .cues = {.last_move = Colour{252},
                           .movable = Colour{229},
                           .line = Colour{195},
                           .played = Colour{208},
                           .hint = Colour{226},
                           .target = Colour{226},
                           .victim = Colour{213},
                           .cursor = Colour{214},
                           .ink = Colour{16}},
                  .tints = {.last_move = Colour{244},
                            .arrival = Colour{244},
                            .movable = Colour{142},
                            .played = Colour{130},
                            .hint = Colour{108},
                            .victim = Colour{164},
                            .cursor = Colour{208}}}};

// Eight colours are too loud to fill a board with, so they only tint its lines and marks.
constexpr Theme basic{
    .text = text_on(Ansi::black, Ansi::white, Ansi::white, Ansi::yellow, Ansi::red),
    .materials = {.board = {.light_square = {Ansi::yellow},
                            .light_point = {Ansi::yellow},
                            .dark_point = {Ansi::red},
                            .trim = Ansi::yellow,
                            .frame_ink = Ansi::white,
                            .lit_ink = Ansi::green},
                  .pieces = {{{{.crown = Ansi::yellow}, {.crown = Ansi::yellow}}}},
                  .cues = {.last_move = Ansi::yellow,
                           .movable = Ansi::green,
                           .line = Ansi::cyan,
                           .played = Ansi::magenta,
                           .hint = Ansi::green,
                           .target = Ansi::green,
                           .victim = Ansi::red,
                           .cursor = Ansi::cyan,
                           .ink = Ansi::black}}};

constexpr Theme monochrome{.text = {.strong = {.emphasis = Emphasis::bold},
                                    .accent = {.emphasis = Emphasis::bold},
                                    .warning = {.emphasis = Emphasis::bold},
                                    .selected = {.emphasis = Emphasis::reverse}}};

const Theme& colours_for(Look look, ColourDepth depth) {
  if (look == Look::monochrome || depth == ColourDepth::none) return monochrome;
  if (look == Look::basic || depth == ColourDepth::eight) return basic;
  if (look == Look::contrast) return contrast;
  return look == Look::aegean ? aegean : look == Look::olive ? olive : walnut;
}

}  // namespace

Theme Theme::in_cells() const {
  Theme theme = *this;
  if (medium == Medium::pixels) theme.medium = Medium::blocks;
  return theme;
}

Theme theme_for(Look look, const Display& display) {
  const Theme& colours = colours_for(look, display.colours);
  Theme theme = colours;
  theme.colours = &colours == &monochrome ? ColourDepth::none
                  : &colours == &basic    ? ColourDepth::eight
                                          : display.colours;
  theme.charset =
      std::max(display.charset, look == Look::ascii ? Charset::ascii : Charset::unicode);
  theme.blocks = display.blocks;
  if (&colours == &monochrome) theme.paper = display.paper;
  if (theme.colours >= ColourDepth::indexed && theme.charset == Charset::unicode) {
    theme.medium = display.cell_pixels ? Medium::pixels : Medium::blocks;
    theme.cell = display.cell_pixels.value_or(Size{});
  }
  return theme;
}

}  // namespace tavli::tui
