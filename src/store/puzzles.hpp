#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <tavli/core/game.hpp>
#include <tavli/core/variant.hpp>

// The puzzles that come with the program. `tavli-train puzzles` writes one a line, with tabs
// between the rules, the size, the difficulty, the theme, the position, the roll and each turn.
namespace tavli::store {

enum class PuzzleTheme : std::uint8_t {
  // Dama.
  shot,
  breakthrough,
  king_trap,
  right_capture,
  attack,
  defence,
  // Fevga.
  take_point,
  hold_point,
  prime,
  keep_moving,
  save_double,
  win_double,
};

inline constexpr std::array theme_words{"shot",   "breakthrough", "king-trap",   "right-capture",
                                        "attack", "defence",      "take-point",  "hold-point",
                                        "prime",  "keep-moving",  "save-double", "win-double"};

inline constexpr int hardest_puzzle = 5;

/// A line of the book. Its moves are read only when it is asked for.
struct Puzzle {
  const Variant* variant = nullptr;
  std::size_t number = 1;  ///< Among those of its variant.
  int difficulty = 1;
  PuzzleTheme theme{};
  std::vector<std::string_view> moves;  ///< The position, the roll or "-", and the turns.

  /// The set-up, with the solution as its main line.
  Game solution() const;
};

/// The variants that have puzzles, in the book's order.
std::vector<const Variant*> puzzle_sets(std::string_view book, Variants variants);
std::vector<Puzzle> puzzles_of(std::string_view book, const Variant& variant);
/// As a PDN game.
std::string to_text(const Puzzle& puzzle);

}  // namespace tavli::store
