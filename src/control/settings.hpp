#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "control/looks.hpp"
#include "core/ascii.hpp"
#include "core/language.hpp"
#include "core/match.hpp"

// What the program remembers of the players' choices, and the text of the file that holds it.
namespace tavli::control {

enum class Motion : std::uint8_t { on, off };
enum class Flip : std::uint8_t { off, on, each_turn };
/// Whose numbers Fevga's points carry: the mover's, or always those of the side at the bottom.
enum class Numbers : std::uint8_t { mover, fixed };
enum class ForcedTurns : std::uint8_t { ask, play };
/// Whether the game by lines leaves out the diagram after each turn.
enum class Quiet : std::uint8_t { off, on };

/// The words for the values of each setting, in order. The file, the command line and the game by
/// lines all use them.
namespace words {
inline constexpr std::array looks{"walnut", "aegean",     "olive", "contrast",
                                  "basic",  "monochrome", "ascii"};
inline constexpr std::array graphics{"auto", "kitty", "sixel", "off"};
inline constexpr std::array motions{"on", "off"};
inline constexpr std::array flips{"off", "on", "each-turn"};
inline constexpr std::array numbers{"mover", "fixed"};
inline constexpr std::array forced{"ask", "play"};
inline constexpr std::array quiet{"off", "on"};
inline constexpr std::array tutor{"off", "on"};
inline constexpr std::array dice{"seeded", "manual"};
}  // namespace words

/// The value that a word stands for, in any letter case.
template <class Enum, std::size_t Count>
std::optional<Enum> read_word(const std::array<const char*, Count>& words, std::string_view text) {
  for (std::size_t index = 0; index < Count; ++index) {
    if (same_word(words[index], text)) return static_cast<Enum>(index);
  }
  return std::nullopt;
}

inline constexpr int longest_match = 9999;

/// What each game remembers for itself.
struct GameChoice {
  const Variant* variant = nullptr;
  std::optional<int> length;
};

struct Settings {
  std::optional<Language> language;  ///< Unset until the players choose one.
  Look look{};
  Graphics graphics{};
  Motion motion{};
  Flip flip{};
  Numbers numbers{};
  ForcedTurns forced{};
  Quiet quiet{};

  // The last match that was set up from the menu.
  BySeat<Player> players;
  DiceSource dice{};
  std::string_view last_game;
  std::map<std::string_view, GameChoice> games;
};

/// A line of the file that was not understood, and so left its setting at the default.
struct StrangeLine {
  enum class Part : std::uint8_t { sign, name, value };

  std::size_t number = 0;
  std::string text;
  Part part{};
  std::string valid;  ///< The values that its name takes, if they can be listed.
};

struct ReadSettings {
  Settings settings;
  std::vector<StrangeLine> strange;
};

ReadSettings read_settings(std::string bytes, Variants variants);

/// The old file with the settings that have changed since `before`, and the one named `chosen`. All
/// else in it stays: comments, a later release's lines, and what an editor or another running copy
/// has changed meanwhile.
std::string settings_text(const Settings& settings, const Settings& before, std::string old_bytes,
                          Variants variants, std::string_view chosen = {});

}  // namespace tavli::control
