#pragma once

#include <optional>
#include <vector>

#include "tui/art/tableau.hpp"

// Where things lie on a Fevga board. A point is given by its owner and that side's own number.
namespace tavli::tui {

inline constexpr int fevga_columns = 12;

/// The board's measurements, in cells.
struct FevgaMeasures {
  float pitch = 0;  ///< The width of a point.
  Spot checker;
  float step = 0;  ///< From one checker of a stack to the next.
  int stack = 0;   ///< How many checkers of a point lie side by side.
  float band = 0;  ///< Between the two rows of stacks.
  float rail = 0;  ///< The frame above and below, which carries the numbers.
  float side = 0;  ///< The frame at each side, which holds a tray.
  float tray = 0;
  float bar = 0;
  Spot die;
  bool is_pixels = false;

  float lane() const { return static_cast<float>(stack) * step; }
  float die_gap() const { return is_pixels ? 0.45F * die.x : 2; }
  float width() const { return fevga_columns * pitch + bar + 2 * side; }
  float height() const { return 2 * (rail + lane()) + band; }
};

/// The largest board that fits, if any does.
std::optional<FevgaMeasures> measure_fevga(Size room, const Theme& theme);

/// The column and half (0 for the top) of a point. The twelve columns count from 0, and a tray lies
/// just outside them.
Point locate_point(Side owner, int point, Side near);

class FevgaGeometry {
 public:
  FevgaGeometry(Rect area, const FevgaMeasures& measures, Side near);

  Box frame() const { return frame_; }
  /// The left (0) or right (1) half of the playing field.
  Box half(int index) const;
  Box bar() const;
  /// The middle of the board, between the two rows of stacks.
  Box band() const;

  bool is_top(Side owner, int point) const { return locate_point(owner, point, near_).y == 0; }
  art::Pointing pointing(Side owner, int point) const;
  /// The room for a point's checkers, or a tray.
  Box lane(Side owner, int point) const;
  /// Where its number stands.
  Box on_rail(Side owner, int point) const;
  /// From its number to its tip, and on for that share of the band in the middle.
  Box column(Side owner, int point, float into_band) const;
  /// A place for a checker, that many steps from the edge of the board.
  Box slot(Side owner, int point, float steps) const;
  /// Where one of a stack of that many lies. In pixels a tall stack closes up, and shows them all.
  Box checker(Side owner, int point, int index, int height) const;

  std::vector<art::Fixture> fixtures() const;
  art::Course course(Side mover) const;

 private:
  FevgaMeasures sizes_;
  Box frame_;
  Side near_;
};

}  // namespace tavli::tui
