#include <cmath>

#include "art/studio.hpp"
#include "support/catch.hpp"

namespace tavli::test {
namespace {

using tui::Colour;
using tui::ColourDepth;
using tui::Look;

/// In CIE XYZ, with white at 1.
struct Light {
  double x = 0;
  double y = 0;
  double z = 0;
};

/// As a terminal of that depth shows it.
Light light_of(Colour colour, ColourDepth depth) {
  const tui::Rgb rgb = (depth == ColourDepth::rgb ? colour : Colour(colour.in_256())).rgb();
  const auto linear = [](double value) {
    return value <= 10 ? value / 255 / 12.92 : std::pow((value / 255 + 0.055) / 1.055, 2.4);
  };
  const auto weighed = [&](double red, double green, double blue) {
    return (red * linear(rgb.red) + green * linear(rgb.green) + blue * linear(rgb.blue)) /
           (red + green + blue);
  };
  return {weighed(0.4124, 0.3576, 0.1805), weighed(0.2126, 0.7152, 0.0722),
          weighed(0.0193, 0.1192, 0.9505)};
}

/// The contrast ratio of WCAG 2.
double contrast_of(Colour one, Colour other, ColourDepth depth) {
  const double ratio = (light_of(one, depth).y + 0.05) / (light_of(other, depth).y + 0.05);
  return std::max(ratio, 1 / ratio);
}

/// The CIE 1976 difference, of which 2.3 can just be seen. It holds for all but the darkest
/// colours.
double difference_of(Colour one, Colour other, ColourDepth depth) {
  const auto apart = [&](double Light::*part) {
    return std::cbrt(light_of(one, depth).*part) - std::cbrt(light_of(other, depth).*part);
  };
  const double y = apart(&Light::y);
  return std::hypot(116 * y, 500 * (apart(&Light::x) - y), 200 * (y - apart(&Light::z)));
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
          tints.arrival, tints.played, tints.hint, tints.movable, tints.victim, tints.cursor}) {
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

TEST_CASE("The tints of a board in blocks differ from their ground and from each other") {
  const Look look = GENERATE(Look::walnut, Look::aegean, Look::olive, Look::contrast);
  const ColourDepth depth = GENERATE(ColourDepth::rgb, ColourDepth::indexed);
  CAPTURE(static_cast<int>(look), static_cast<int>(depth));
  const tui::Materials materials = tui::theme_for(look, {depth}).materials;
  const tui::Tints& tints = materials.tints;

  const std::array squares{materials.board.dark_square.colour,
                           tints.last_move,
                           tints.played,
                           tints.hint,
                           tints.victim,
                           tints.cursor};
  for (std::size_t one = 0; one < squares.size(); ++one) {
    for (std::size_t other = 0; other < one; ++other) {
      CAPTURE(one, other);
      CHECK(difference_of(squares.at(one), squares.at(other), depth) >= 20);
    }
  }
  CHECK(difference_of(tints.arrival, materials.board.field.colour, depth) >= 20);
  // Pieces that can move are many, so their tint is faint. The cursor is on one of them.
  CHECK(difference_of(tints.cursor, tints.movable, depth) >= 30);
  CHECK(difference_of(tints.hint, tints.movable, depth) >= 20);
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
