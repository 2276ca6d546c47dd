#include <cmath>

#include "art/studio.hpp"
#include "support/catch.hpp"

namespace tavli::test {
namespace {

using tui::Colour;
using tui::ColourDepth;
using tui::Look;

/// The contrast ratio of WCAG 2, between two colours as a terminal of that depth shows them.
double contrast_of(Colour one, Colour other, ColourDepth depth) {
  const auto luminance = [depth](Colour colour) {
    const tui::Rgb rgb = (depth == ColourDepth::rgb ? colour : Colour(colour.in_256())).rgb();
    const auto linear = [](double value) {
      return value <= 10 ? value / 255 / 12.92 : std::pow((value / 255 + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(rgb.red) + 0.7152 * linear(rgb.green) + 0.0722 * linear(rgb.blue);
  };
  const double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
  return std::max(ratio, 1 / ratio);
}

}  // namespace

TEST_CASE("Pieces stand out from whatever they stand on, and words from their paper") {
  const Look look = GENERATE(Look::walnut, Look::aegean, Look::olive, Look::contrast);
  const ColourDepth depth = GENERATE(ColourDepth::rgb, ColourDepth::indexed);
  CAPTURE(static_cast<int>(look), static_cast<int>(depth));
  const tui::Theme theme = tui::theme_for(look, {depth});
  const tui::BoardMaterials& board = theme.materials.board;
  const tui::Tints& tints = theme.materials.tints;

  for (const tui::PieceColours& piece : theme.materials.pieces.values) {
    for (const Colour ground : {board.dark_square.colour, board.field.colour}) {
      CHECK(contrast_of(piece.body, ground, depth) >= (look == Look::contrast ? 3 : 2.5));
    }
    // In pixels a piece also has a hairline and a shadow; in cells it never touches a point.
    for (const Colour ground :
         {board.light_point.colour, board.dark_point.colour, board.tray.colour, tints.last_move,
          tints.movable, tints.victim, tints.cursor}) {
      CHECK(contrast_of(piece.body, ground, depth) >= 1.5);
    }
    CHECK(contrast_of(piece.ink, piece.body, depth) >= 7);
  }
  CHECK(contrast_of(board.frame_ink, board.frame.colour, depth) >= 4.5);
  const tui::TextStyles& text = theme.text;
  for (const tui::Style style :
       {text.plain, text.faint, text.accent, text.warning, text.selected}) {
    CHECK(contrast_of(style.ink, style.paper, depth) >= 4.5);
  }
}

TEST_CASE("A look is drawn in the finest medium that it and the display allow") {
  using tui::Medium;
  const tui::Display pictures{.cell_pixels = usual_cell};
  for (const Look look : {Look::walnut, Look::aegean, Look::olive, Look::contrast}) {
    CHECK(tui::theme_for(look, pictures).medium == Medium::pixels);
    CHECK(tui::theme_for(look, {ColourDepth::indexed}).medium == Medium::blocks);
    CHECK(tui::theme_for(look, {ColourDepth::eight}).medium == Medium::letters);
    CHECK(tui::theme_for(look, {.charset = tui::Charset::ascii}).medium == Medium::letters);
  }
  for (const Look look : {Look::basic, Look::monochrome, Look::ascii}) {
    CHECK(tui::theme_for(look, pictures).medium == Medium::letters);
  }
}

}  // namespace tavli::test
