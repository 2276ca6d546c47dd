#pragma once

#include <array>
#include <cstdint>

#include <tavli/core/side.hpp>

#include "core/both.hpp"
#include "tui/draw/canvas.hpp"
#include "tui/draw/display.hpp"

namespace tavli::tui {

/// The look that the players ask for.
enum class Look : std::uint8_t { wood, contrast, basic, monochrome, ascii };

struct TextStyles {
  Style plain;
  Style faint;
  Style strong;
  Style accent;
  Style warning;
  Style selected;
};

struct PieceColours {
  Colour body = Colour::own;
  Colour rim = Colour::own;
  Colour crown = Colour::own;
  Colour ink = Colour::own;
};

enum class Ground : std::uint8_t { frame, light_square, dark_square, field, tray };

struct BoardColours {
  Colour frame = Colour::own;
  Colour frame_ink = Colour::own;
  Colour light_square = Colour::own;
  Colour dark_square = Colour::own;
  Colour square_ink = Colour::own;
  Colour field = Colour::own;
  Colour light_point = Colour::own;
  Colour dark_point = Colour::own;
  Colour tray = Colour::own;

  Colour of(Ground ground) const {
    return std::array{frame, light_square, dark_square, field, tray}.at(static_cast<int>(ground));
  }
};

/// What a place on the board can be singled out for. A later one hides an earlier one.
enum class Cue : std::uint8_t { last_move, movable, hint, target, victim, cursor };

struct CueColours {
  Colour last_move = Colour::own;
  Colour movable = Colour::own;
  Colour cursor = Colour::own;
  Colour target = Colour::own;
  Colour hint = Colour::own;
  Colour victim = Colour::own;
  Colour ink = Colour::own;  ///< For text on any of the above.

  Colour of(Cue cue) const {
    return std::array{last_move, movable, hint, target, victim, cursor}.at(static_cast<int>(cue));
  }
};

struct Theme {
  TextStyles text;
  BoardColours board;
  CueColours cues;
  BySide<PieceColours> pieces;
  ColourDepth colours = ColourDepth::none;
  Charset charset = Charset::unicode;
  Blocks blocks = Blocks::eighths;

  /// Whether boards are painted in shapes, rather than spelled out in characters.
  bool paints() const { return colours != ColourDepth::none && charset == Charset::unicode; }
  /// For text on a cue's colour.
  Style style_of(Cue cue) const;
};

/// The nearest that a display comes to a look.
Theme theme_for(Look look, Display display);

}  // namespace tavli::tui
