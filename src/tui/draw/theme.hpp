#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include <tavli/core/side.hpp>

#include "control/looks.hpp"
#include "core/both.hpp"
#include "tui/draw/canvas.hpp"
#include "tui/draw/display.hpp"

namespace tavli::tui {

using control::Look;

struct TextStyles {
  Style plain;
  Style faint;
  Style strong;
  Style accent;
  Style warning;
  Style selected;
  bool operator==(const TextStyles&) const = default;
};

enum class Grain : std::uint8_t { none, painted, straight, wild, veined };

/// Only pixels show the grain.
struct Material {
  Colour colour;
  Grain grain = Grain::none;
  bool operator==(const Material&) const = default;
};

struct BoardMaterials {
  Material frame;
  Material light_square;
  Material dark_square;
  Material field;
  Material light_point;
  Material dark_point;
  Material tray;
  Colour trim;  ///< The line inlaid round each hollow.
  Colour hinge;
  Colour frame_ink;
  Colour lit_ink;  ///< For the number of a point whose checker can move.
  bool operator==(const BoardMaterials&) const = default;
};

struct PieceColours {
  Colour body;
  Colour shade;
  Colour crown;
  Colour ink;
  bool operator==(const PieceColours&) const = default;
};

/// What a place or a move can be singled out for. A later one hides an earlier one.
enum class Cue : std::uint8_t {
  last_move,
  movable,
  preview,
  line,
  played,
  hint,
  target,
  victim,
  cursor
};

struct CueColours {
  Colour last_move;
  Colour movable;
  Colour line;  ///< Of an analysis.
  Colour played;
  Colour hint;
  Colour target;
  Colour victim;
  Colour cursor;
  Colour ink;  ///< For text on any of the above.

  Colour operator[](Cue cue) const {
    return std::array{last_move, movable, cursor, line, played, hint, target, victim, cursor}.at(
        static_cast<std::size_t>(cue));
  }
  bool operator==(const CueColours&) const = default;
};

/// A cell has no room for a ring, so the ground under a piece takes one of these.
struct Tints {
  Colour last_move;  ///< Of a square.
  Colour arrival;    ///< Of a checker that the last play brought, on the field.
  Colour movable;
  Colour played;
  Colour hint;
  Colour victim;
  Colour cursor;
  bool operator==(const Tints&) const = default;
};

struct Materials {
  BoardMaterials board;
  BySide<PieceColours> pieces;
  CueColours cues;
  Tints tints;
  bool operator==(const Materials&) const = default;
};

/// What boards are drawn with: pictures, coloured block characters, or lines and letters.
enum class Medium : std::uint8_t { pixels, blocks, letters };

struct Theme {
  TextStyles text;
  Materials materials;
  Medium medium = Medium::letters;
  Size cell;  ///< In pixels, when they are the medium.
  ColourDepth colours = ColourDepth::none;
  Charset charset = Charset::unicode;
  Blocks blocks = Blocks::eighths;
  Paper paper = Paper::dark;

  /// The same without pictures, for a window too small for them.
  Theme in_cells() const;
  bool operator==(const Theme&) const = default;
};

/// The nearest that a display comes to a look.
Theme theme_for(Look look, const Display& display);

}  // namespace tavli::tui
