#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include <tavli/core/variant.hpp>

#include "core/both.hpp"
#include "core/clock.hpp"
#include "core/opponent.hpp"

// Who plays a match, and on what terms.
namespace tavli {

/// A player's identity through a match, whatever colour they hold. The first starts as White.
enum class Seat : std::uint8_t { first, second };

inline constexpr std::array both_seats{Seat::first, Seat::second};

constexpr Seat other(Seat seat) { return seat == Seat::first ? Seat::second : Seat::first; }

/// Who has that side, in a game in which `white` has White.
constexpr Seat seat_with(Side side, Seat white) {
  return side == Side::white ? white : other(white);
}

template <class T>
using BySeat = Both<Seat, T>;

/// Whether a person's blunders are stopped before they stand.
enum class Tutor : std::uint8_t { off, on };

struct Player {
  std::string name;  ///< Empty until named, and for the computer.
  std::optional<Level> computer;
  Tutor tutor{};

  /// Only what tells one player from another.
  Player identity() const { return computer ? Player{.computer = computer} : Player{name}; }
  bool operator==(const Player&) const = default;
};

enum class DiceSource : std::uint8_t { seeded, manual };

using Clocks = BySeat<std::optional<TimeControl>>;

inline bool are_even(const Clocks& clocks) { return clocks[Seat::first] == clocks[Seat::second]; }

/// "5+3" for both players, or "5+3,3+2" or "5+3,off" for the first and the second.
std::optional<Clocks> read_clocks(std::string_view text);
std::string to_text(const Clocks& clocks);

/// A Handicap that stays with a player, whatever their colour.
struct Advantage {
  Seat favoured{};
  int amount = 0;

  bool operator==(const Advantage&) const = default;
};

/// Whether a player may ask for hints and take turns back.
enum class Help : std::uint8_t { allowed, refused };

/// A match that branches off another game was not wholly played by its players.
enum class Origin : std::uint8_t { fresh, branch };

struct MatchSetup {
  const Variant* variant = nullptr;
  BySeat<Player> players;
  std::optional<int> length;  ///< Points to win. Without it, games follow one another for ever.
  Seed seed{};
  DiceSource dice = DiceSource::seeded;
  StatePtr position;  ///< Where the first game starts, if not from the usual position.
  Clocks clocks;
  BySeat<int> starting_score;  ///< A match holds it below its length.
  std::optional<Advantage> handicap;
  BySeat<Help> help;
  Origin origin{};

  /// The usual start, with the handicap, of a game in which that player is White.
  StatePtr start(Seat white, std::optional<Side> first) const;
  /// The starting score, cut where it would already have won the match.
  BySeat<int> playable_score() const;
  /// The handicap, cut to the most that the game and its board allow.
  std::optional<Advantage> playable_handicap() const;
  /// Whether a person has that seat, who may have hints, undo and the tutor.
  bool is_helped(Seat seat) const { return !players[seat].computer && help[seat] == Help::allowed; }
};

/// A seed from the operating system.
Seed fresh_seed();

}  // namespace tavli
