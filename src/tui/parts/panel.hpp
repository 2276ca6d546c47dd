#pragma once

#include <cstdint>
#include <string>

#include "tui/context.hpp"
#include "tui/parts/table.hpp"

namespace tavli::tui {

/// A panel this wide has room to set things side by side.
inline constexpr int roomy_panel = 28;

/// Whether a turn has been made on the board that is shown, or is about to be.
enum class Tense : std::uint8_t { past, present };

/// One game of a match, on show.
struct Showing {
  const Context& context;
  const Match& match;
  std::size_t round_index = 0;
  std::size_t games_before = 0;  ///< In the file that the match was taken from.

  const Round& round() const { return match.rounds().at(round_index); }
  const Variant& variant() const { return *match.setup().variant; }
  const BoardView& view() const { return *context.kit_of(variant()).view; }
  std::string name_of(Seat seat) const;

  /// Who sits at the bottom of the screen: White, or the only person, unless the board is flipped.
  Side near_side(const State& state) const;
  /// The board after so many turns, with the last of them marked.
  Scene scene_at(std::size_t turn_count) const;
  /// "White played c3xe5 (takes d4)."
  std::string describe_turn(std::size_t index, Tense tense = Tense::past) const;

  /// Lays the table and draws the board, or asks for a larger window. Where there is no panel, it
  /// puts the status over the board.
  Table draw_board(Canvas& canvas, const Scene& scene, std::string_view status) const;
  // Each of these draws at the top of the area, and returns what is left of it.
  Rect draw_title(Canvas& canvas, Rect area) const;
  Rect draw_players(Canvas& canvas, Rect area, const Scene& scene) const;
};

}  // namespace tavli::tui
