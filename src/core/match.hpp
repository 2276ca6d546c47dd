#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <tavli/core/game.hpp>
#include <tavli/core/variant.hpp>

#include "core/both.hpp"
#include "core/opponent.hpp"

namespace tavli {

/// A player's identity through a match, whatever colour they hold. The first starts as White.
enum class Seat : std::uint8_t { first, second };

inline constexpr std::array both_seats{Seat::first, Seat::second};

constexpr Seat other(Seat seat) { return seat == Seat::first ? Seat::second : Seat::first; }

template <class T>
using BySeat = Both<Seat, T>;

struct Player {
  std::string name;  ///< Empty until named, and for the computer.
  std::optional<Level> computer;

  bool operator==(const Player&) const = default;
};

enum class DiceSource : std::uint8_t { seeded, manual };

struct MatchSetup {
  const Variant* variant = nullptr;
  BySeat<Player> players;
  std::optional<int> length;  ///< Points to win. Without it, games follow one another for ever.
  Seed seed{};
  DiceSource dice = DiceSource::seeded;
  StatePtr position;  ///< Where the first game starts, if not from the usual position.
};

/// A seed from the operating system.
Seed fresh_seed();

/// Points, counted in halves because of draws.
struct Score {
  int halves = 0;

  bool operator==(const Score&) const = default;
};

/// One game of a match.
struct Round {
  Game game;
  Seat white = Seat::first;
  /// The throws of the roll-off, ties included. The one that decides it is also the first roll.
  std::vector<Roll> roll_off;
  /// Every roll thrown, by turn number. Undo keeps them, so some may lie ahead of the game.
  std::vector<Roll> rolls;
  BySeat<int> taken_back;

  Seat seat_of(Side side) const { return side == Side::white ? white : other(white); }
  Side side_of(Seat seat) const { return seat == white ? Side::white : Side::black; }
};

/// What a match is waiting for. Seeded dice throw themselves, so only manual ones are awaited.
enum class Phase : std::uint8_t { roll_off, roll, turn, game_over, match_over };

/// Games between two players, with their dice and their score.
class Match {
 public:
  explicit Match(MatchSetup setup);
  /// Goes on from games that were played earlier. There is at least one.
  Match(MatchSetup setup, std::vector<Round> rounds);

  const MatchSetup& setup() const { return setup_; }
  const std::vector<Round>& rounds() const { return rounds_; }
  const Round& round() const { return rounds_.back(); }
  const Game& game() const { return round().game; }
  const Player& player(Side side) const { return setup_.players[round().seat_of(side)]; }
  const Player& mover() const { return player(game().state()->to_move()); }

  Phase phase() const;
  std::optional<Roll> roll_in_hand() const;
  Score score(Seat seat) const;
  std::optional<Seat> winner() const;
  /// It is won, or it has no set length and its last game is over.
  bool is_finished() const;
  /// The seed of its dice, once it is finished.
  std::optional<Seed> disclosed_seed() const;
  /// The side for which the people present speak: the mover, unless that is the computer.
  std::optional<Side> speaker() const;
  /// What the computer is told, now or before the given turn of a game.
  Situation situation() const { return situation_at(rounds_.size() - 1, game().turns().size()); }
  Situation situation_at(std::size_t round_index, std::size_t turn_index) const;

  /// Takes a throw of real dice. If a roll is already in hand, this corrects it.
  void give_roll(Roll roll);
  void play(Turn turn);
  void resign(Side resigner);
  void agree_draw();
  void next_game();
  void set_player(Seat seat, Player player) { setup_.players[seat] = std::move(player); }

  /// Goes back to a person's last decision. Returns false if there was none.
  bool undo();
  /// The opposite of undo. Returns false if there was nothing to play again.
  bool redo();

 private:
  void begin_round(Seat white, StatePtr start);
  void take_throw(Roll roll);
  void throw_seeded_dice();
  bool awaits_roll_off() const;
  bool is_decision(std::size_t turn_index) const;
  Score score_before(std::size_t round_index, Seat seat) const;

  MatchSetup setup_;
  std::vector<Round> rounds_;
};

/// A new match whose first game is that one after so many turns. The roll that was then in hand
/// stays in hand, and later rolls are the new set-up's.
Match branch_of(const Game& game, std::size_t turn_count, MatchSetup setup);

}  // namespace tavli
