#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "text/game_words.hpp"
#include "tui/parts/context.hpp"
#include "tui/parts/layout.hpp"

namespace tavli::tui {

/// A panel this wide has room to set things side by side.
inline constexpr int roomy_panel = 28;

/// Lays out the screen and draws the board, or asks for a larger window.
Layout draw_scene(Canvas& canvas, const Context& context, const Variant& variant,
                  const Scene& scene, Priority priority);
/// The footer under the board. With no board, it keeps only a refusal and the ways out.
Footer placed_in(const Layout& layout, const Footer& footer);

/// Whether a turn has been made on the board that is shown, or is about to be.
enum class Tense : std::uint8_t { past, present };

/// One game of a match on show: its board, and the panel beside it.
struct GamePanel {
  const Context& context;
  const Match& match;
  std::size_t round_index = 0;
  std::size_t game_number = 1;
  const Game* studied = nullptr;  ///< A copy that is shown in place of the match's own game.

  const Round& round() const { return match.rounds().at(round_index); }
  const Game& game() const { return studied != nullptr ? *studied : round().game; }
  const Variant& variant() const { return *match.setup().variant; }
  const text::GameWords& words() const { return text::words_for(variant()); }
  const Player& player(Side side) const { return match.setup().players[round().seat_of(side)]; }
  std::string name_of(Seat seat) const;
  /// In so many columns. The computer's keeps its level, which a cut would take first.
  std::string name_of(Seat seat, int width) const;
  /// "Eleni to play", with the name cut to make it fit.
  std::string to_play(Side side, int width) const;

  /// Whether each mover in turn sits at the bottom of the screen.
  bool turns_round() const;
  /// Sets who sits at the bottom of the screen, and what else every picture of this game shares.
  Scene staged(Scene scene) const;
  /// The board after so many turns, with the last of them marked.
  Scene scene_at(std::size_t turn_count) const;
  /// The side whose numbers all turns are given in, if the numbers are fixed.
  text::Numbering fixed_numbers() const;
  /// "White played c3xe5 (takes d4)." A past turn is also given in the numbers that the board now
  /// has.
  std::string describe_turn(std::size_t index, Tense tense = Tense::past) const;

  /// As draw_scene(). Where there is no panel, it puts the status over the board.
  Layout draw_board(Canvas& canvas, const Scene& scene, std::string_view status,
                    Priority priority) const;

  // Each of these draws at the top of the area, and returns what is left of it.
  Rect draw_title(Canvas& canvas, Rect area) const;
  /// In large figures between laurels, the first player's first.
  Rect draw_score(Canvas& canvas, Rect area, int rows) const;
  Rect draw_players(Canvas& canvas, Rect area, const Scene& scene, int score_rows = 1) const;

 private:
  Side usual_near_side() const;
  bool is_at_result(const Scene& scene) const;
  bool is_at_roll_off() const;
  /// Only the game that is being played has a clock to show.
  std::optional<Duration> time_left(Side side) const;
  /// "2:00", or "2:00 (3)" while a delay is counted down.
  std::string face_of(Side side, Duration left) const;
};

/// Gives what is written after the turn with that index, such as "??".
using MarkOf = std::function<std::string_view(std::size_t)>;

// In both lists, a click on a turn sends Chosen with its index.

/// The turns of a game in play, scrolled so that `below` of the newest are out of sight. Returns
/// how many are: fewer, once the first turn is in view.
std::size_t draw_played_moves(Canvas& canvas, Rect area, const GamePanel& panel, std::size_t below);
/// The turns around the last of `turn_count`. A click on a variation sends its first node.
void draw_studied_moves(Canvas& canvas, Rect area, const GamePanel& panel, std::size_t turn_count,
                        const MarkOf& mark_of);

/// The ways that a capture can go, with what each takes. A click sends Chosen with its index.
void draw_routes(Canvas& canvas, Rect area, const GamePanel& panel, const std::vector<Played>& ways,
                 std::size_t choice);

}  // namespace tavli::tui
