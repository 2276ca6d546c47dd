#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>

#include <tavli/core/side.hpp>

#include "tui/draw/canvas.hpp"
#include "tui/draw/theme.hpp"

namespace tavli::tui {

enum class Pointing : std::uint8_t { up, down };
enum class Tone : std::uint8_t { light, dark };
enum class Crown : std::uint8_t { none, worn };
enum class Spent : std::uint8_t { no, yes };

struct Figure {
  Side side{};
  Crown crown = Crown::none;
};

/// The parts that boards are made of. A view says where each goes, and the art how it looks:
/// painted in colour, or spelled out in characters. The picture is complete when it is destroyed.
class Art {
 public:
  virtual ~Art() = default;

  virtual void ground(Box box, Ground ground) = 0;
  /// Lights a whole square, under whatever stands on it.
  virtual void mark_square(Rect square, Cue cue) = 0;
  virtual void spike(Rect area, Pointing pointing, Tone tone, std::optional<Cue> cue) = 0;
  virtual void piece(Box box, Figure figure) = 0;
  /// A spot in the middle of a piece.
  virtual void mark_piece(Box box, Side side, Cue cue) = 0;
  /// Says on the piece at the foot of a stack how many stand in it.
  virtual void count(Rect piece, Pointing stack, Side side, int count) = 0;
  /// A spot where a piece might go, with a number if there is one.
  virtual void spot(Rect area, Cue cue, std::string_view label) = 0;
  /// Borne-off checkers lying on edge, filling the box.
  virtual void pile(Box box, Side side, int count) = 0;
  virtual void die(Rect area, int face, Side side, Spent spent) = 0;
  /// Text in the middle of a line, in a colour that suits what lies under it.
  virtual void label(Rect line, std::string_view text, std::optional<Cue> cue = {}) = 0;
};

std::unique_ptr<Art> painted_art(Canvas& canvas, Rect area, const Theme& theme);
std::unique_ptr<Art> lettered_art(Canvas& canvas, const Theme& theme);

inline std::unique_ptr<Art> art_for(Canvas& canvas, Rect area, const Theme& theme) {
  return theme.paints() ? painted_art(canvas, area, theme) : lettered_art(canvas, theme);
}

/// Whether a die's face has a pip at that place of its three rows and columns.
constexpr bool has_pip(int face, int column, int row) {
  if (row == 1) return column == 1 ? face % 2 == 1 : face == 6;
  if (column == 1) return false;
  return face >= (row == column ? 2 : 4);
}

/// A side's piece, three columns wide, to stand beside a name.
void draw_swatch(Canvas& canvas, Point start, Side side, const Theme& theme);

}  // namespace tavli::tui
