#include "tui/draw/theme.hpp"

#include <algorithm>

namespace tavli::tui {
namespace {

// Every colour theme sets the paper as well as the ink, so it reads the same on light and dark
// terminals.
constexpr TextStyles text_on(Colour paper, Colour plain, Colour faint, Colour accent,
                             Colour warning) {
  return {.plain = {plain, paper},
          .faint = {faint, paper},
          .strong = {plain, paper, Emphasis::bold},
          .accent = {accent, paper, Emphasis::bold},
          .warning = {warning, paper, Emphasis::bold},
          .selected = {paper, accent}};
}

constexpr Theme wood_theme{
    .text = text_on(Colour{234}, Colour{253}, Colour{246}, Colour{222}, Colour{210}),
    .board = {.frame = Colour{94},
              .frame_ink = Colour{223},
              .light_square = Colour{223},
              .dark_square = Colour{137},
              .square_ink = Colour{223},
              .field = Colour{180},
              .light_point = Colour{137},
              .dark_point = Colour{130},
              .tray = Colour{137}},
    .cues = {.last_move = Colour{178},
             .movable = Colour{107},
             .cursor = Colour{75},
             .target = Colour{114},
             .hint = Colour{177},
             .victim = Colour{203},
             .ink = Colour{16}},
    .pieces = {{{{Colour{231}, Colour{252}, Colour{172}, Colour{238}},
                 {Colour{233}, Colour{238}, Colour{220}, Colour{252}}}}},
    .colours = ColourDepth::indexed};

// Blue, yellow and brightness alone tell things apart.
constexpr Theme contrast_theme{
    .text = text_on(Colour{16}, Colour{231}, Colour{251}, Colour{226}, Colour{214}),
    .board = {.frame = Colour{17},
              .frame_ink = Colour{231},
              .light_square = Colour{153},
              .dark_square = Colour{32},
              .square_ink = Colour{231},
              .field = Colour{74},
              .light_point = Colour{32},
              .dark_point = Colour{26},
              .tray = Colour{32}},
    .cues = {.last_move = Colour{245},
             .movable = Colour{142},
             .cursor = Colour{208},
             .target = Colour{226},
             .hint = Colour{219},
             .victim = Colour{201},
             .ink = Colour{16}},
    .pieces = {{{{Colour{231}, Colour{250}, Colour{20}, Colour{16}},
                 {Colour{16}, Colour{239}, Colour{226}, Colour{231}}}}},
    .colours = ColourDepth::indexed};

namespace ansi {
constexpr Colour black{0}, red{1}, green{2}, yellow{3}, blue{4}, magenta{5}, cyan{6}, white{7};
}

constexpr Theme basic_theme{
    .text = text_on(ansi::black, ansi::white, ansi::white, ansi::yellow, ansi::red),
    .board = {.frame = ansi::black,
              .frame_ink = ansi::white,
              .light_square = ansi::yellow,
              .dark_square = ansi::green,
              .square_ink = ansi::black,
              .field = ansi::green,
              .light_point = ansi::yellow,
              .dark_point = ansi::red,
              .tray = ansi::red},
    .cues = {.last_move = ansi::magenta,
             .movable = ansi::cyan,
             .cursor = ansi::blue,
             .target = ansi::cyan,
             .hint = ansi::magenta,
             .victim = ansi::red,
             .ink = ansi::black},
    .pieces = {{{{ansi::white, ansi::white, ansi::red, ansi::black},
                 {ansi::black, ansi::black, ansi::yellow, ansi::white}}}},
    .colours = ColourDepth::eight};

constexpr Theme basic_contrast_theme = [] {
  Theme theme = basic_theme;
  theme.text.warning.ink = ansi::yellow;
  theme.board = {.frame = ansi::blue,
                 .frame_ink = ansi::white,
                 .light_square = ansi::cyan,
                 .dark_square = ansi::blue,
                 .square_ink = ansi::white,
                 .field = ansi::cyan,
                 .light_point = ansi::blue,
                 .dark_point = ansi::blue,
                 .tray = ansi::cyan};
  theme.cues.victim = theme.cues.last_move = theme.cues.movable = ansi::magenta;
  theme.cues.cursor = theme.cues.target = theme.cues.hint = ansi::yellow;
  theme.pieces[Side::white].crown = ansi::blue;
  return theme;
}();

constexpr Theme monochrome_theme{.text = {.strong = {.emphasis = Emphasis::bold},
                                          .accent = {.emphasis = Emphasis::bold},
                                          .warning = {.emphasis = Emphasis::bold},
                                          .selected = {.emphasis = Emphasis::reverse}}};

const Theme& colours_for(Look look, ColourDepth depth) {
  if (look == Look::monochrome || depth == ColourDepth::none) return monochrome_theme;
  if (look == Look::contrast) {
    return depth >= ColourDepth::indexed ? contrast_theme : basic_contrast_theme;
  }
  return look == Look::basic || depth == ColourDepth::eight ? basic_theme : wood_theme;
}

}  // namespace

Style Theme::style_of(Cue cue) const {
  const Colour paper = cues.of(cue);
  return {paper == ansi::blue ? ansi::white : cues.ink, paper};
}

Theme theme_for(Look look, Display display) {
  Theme theme = colours_for(look, display.colours);
  theme.charset =
      std::max(display.charset, look == Look::ascii ? Charset::ascii_symbols : Charset::unicode);
  theme.blocks = display.blocks;
  return theme;
}

}  // namespace tavli::tui
