#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include <tavli/core/side.hpp>

#include "tui/draw/canvas.hpp"
#include "tui/draw/theme.hpp"

namespace tavli::tui {

constexpr bool operator==(Box one, Box other) {
  return one.x == other.x && one.y == other.y && one.width == other.width &&
         one.height == other.height;
}
constexpr Spot middle_of(Box box) { return {box.x + box.width / 2, box.y + box.height / 2}; }

}  // namespace tavli::tui

// What is where on a board and what it means. A game's view says it once, and a painter decides how
// it looks. Every measure is in cells of the screen; only pixels get fractions of them.
namespace tavli::tui::art {

enum class Pointing : std::uint8_t { up, down };
enum class Tone : std::uint8_t { light, dark };
enum class Crown : std::uint8_t { none, worn };
enum class Spent : std::uint8_t { no, yes };
enum class Floor : std::uint8_t { field, tray };
enum class Surface : std::uint8_t { frame, square };

struct Frame {
  Box box;
  Box opening;
  bool operator==(const Frame&) const = default;
};

/// The top left one is light.
struct Squares {
  Box box;
  int count = 0;  ///< Along each side.
  bool operator==(const Squares&) const = default;
};

/// A hollow in the frame.
struct Well {
  Box box;
  Floor floor{};
  bool operator==(const Well&) const = default;
};

/// Where a tavli board folds.
struct Bar {
  Box box;
  bool operator==(const Bar&) const = default;
};

struct Spike {
  Box box;
  Pointing pointing{};
  Tone tone{};
  bool operator==(const Spike&) const = default;
};

/// A Greek key, running down a part of the frame that would be bare.
struct Meander {
  Box box;
  bool operator==(const Meander&) const = default;
};

/// What stays the same through a game.
using Fixture = std::variant<Frame, Squares, Well, Bar, Spike, Meander>;

/// The name of a row, a column or a place.
struct Label {
  Box box;
  std::string text;
  Surface surface = Surface::frame;
  std::optional<Cue> cue;
  bool operator==(const Label&) const = default;
};

/// A square of the last move.
struct Tint {
  Box box;
  bool operator==(const Tint&) const = default;
};

struct Piece {
  Box box;
  Side side{};
  Crown crown = Crown::none;
  std::optional<Cue> cue;
  int count = 0;       ///< Of a stack too tall to count by eye, on its top piece.
  float lift = 0;      ///< From 0 on the board to 1 in the hand.
  float presence = 1;  ///< Less while it is being taken.
  bool operator==(const Piece&) const = default;
};

/// An empty place that is singled out.
struct Dot {
  Box box;
  Cue cue{};
  std::string text;
  bool operator==(const Dot&) const = default;
};

struct Arrow {
  std::vector<Box> stops;  ///< At least two.
  Cue cue{};
  /// It bends towards this height, rather than run straight.
  std::optional<float> via;
  std::string tag;
  bool operator==(const Arrow&) const = default;
};

struct Die {
  Box box;
  int face = 1;
  Side side{};
  Spent spent = Spent::no;
  float angle = 0;  ///< In radians.
  bool operator==(const Die&) const = default;
};

/// Borne-off checkers, lying on edge from one end of a tray.
struct Pile {
  Box tray;
  Pointing growth{};
  Side side{};
  int count = 0;
  int capacity = 0;
  bool operator==(const Pile&) const = default;
};

/// A side's way round: out from its head along one edge of a band, back along the other, through
/// its home and into its tray.
struct Course {
  Box band;
  Box bar;  ///< It passes under this.
  Side side{};
  Spot head;
  float turn = 0;  ///< The column where it doubles back.
  float home = 0;  ///< The column where the home begins.
  Spot tray;
  float pitch = 0;  ///< The width of a point.
  bool operator==(const Course&) const = default;
};

using Part = std::variant<Label, Tint, Piece, Dot, Arrow, Die, Pile, Course>;

/// Later things cover earlier ones, and parts cover fixtures.
struct Tableau {
  Rect area;
  std::vector<Fixture> fixtures;
  std::vector<Part> parts;
};

template <class Visit>
void for_each_thing(const Tableau& tableau, Visit visit) {
  for (const Fixture& fixture : tableau.fixtures) std::visit(visit, fixture);
  for (const Part& part : tableau.parts) std::visit(visit, part);
}

/// Whether a die's face has a pip at that place of its three rows and columns.
constexpr bool has_pip(int face, int column, int row) {
  if (row == 1) return column == 1 ? face % 2 == 1 : face == 6;
  if (column == 1) return false;
  return face >= (row == column ? 2 : 4);
}

void paint_pixels(Canvas& canvas, const Tableau& tableau, const Theme& theme);
void paint_blocks(Canvas& canvas, const Tableau& tableau, const Theme& theme);
void paint_letters(Canvas& canvas, const Tableau& tableau, const Theme& theme);

inline void paint(Canvas& canvas, const Tableau& tableau, const Theme& theme) {
  switch (theme.medium) {
    case Medium::pixels: return paint_pixels(canvas, tableau, theme);
    case Medium::blocks: return paint_blocks(canvas, tableau, theme);
    case Medium::letters: return paint_letters(canvas, tableau, theme);
  }
}

}  // namespace tavli::tui::art
