#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <tavli/core/game.hpp>

#include "core/match_setup.hpp"

namespace tavli {

/// Points, counted in halves because of draws.
struct Score {
  int halves = 0;

  bool operator==(const Score&) const = default;
};

/// What an outcome gives a side.
Score score_of(const Outcome& outcome, Side side);
/// Who has won a match of that length, if anyone.
std::optional<Seat> match_winner(const BySeat<Score>& score, std::optional<int> length);

/// The embedded command that gives a player's time left after a turn.
inline constexpr std::string_view clock_command = "clk";

/// Version 1.0 played on in some endings that are now drawn, and the games that did so still do.
enum class DrawRules : std::uint8_t { current, of_1_0 };

/// One game of a match.
struct Round {
  Game game;
  Seat white = Seat::first;
  /// The throws of the roll-off, ties included.
  std::vector<Roll> roll_off;
  /// Every roll thrown, by turn number. Undo keeps them, so some may lie ahead of the game.
  std::vector<Roll> rolls;
  BySeat<int> taken_back;
  Duration spent{};  ///< On the turn in hand, if the mover has a clock.
  DrawRules draws{};
  /// Who finished it, in a seat that has since changed hands.
  BySeat<std::optional<Player>> former;

  Seat seat_of(Side side) const { return seat_with(side, white); }
  Side side_of(Seat seat) const { return seat == white ? Side::white : Side::black; }
};

/// What a match is waiting for. Seeded dice throw themselves, so only manual ones are awaited.
enum class Phase : std::uint8_t { roll_off, roll, turn, game_over, match_over };

/// A throw of the dice, and whose it was. A roll-off is nobody's.
struct Throw {
  Roll roll;
  std::optional<Side> side;

  /// The order of the dice counts in a roll-off alone.
  bool is(Roll other) const { return roll == (side ? other.high_first() : other); }
};

/// Picks out, by their index in the game, turns that took no decision, such as forced ones.
using PlaysItself = std::function<bool(std::size_t turn_index)>;

/// Games between two players, with their dice, their clocks and their score. It reads no real
/// clock: it is told how much time has passed.
class Match {
 public:
  explicit Match(MatchSetup setup);
  /// Goes on from games that were played earlier.
  Match(MatchSetup setup, std::vector<Round> rounds);

  const MatchSetup& setup() const { return setup_; }
  const std::vector<Round>& rounds() const { return rounds_; }
  const Round& round() const { return rounds_.back(); }
  const Game& game() const { return round().game; }
  const Player& player(Side side) const { return setup_.players[round().seat_of(side)]; }
  const Player& mover() const { return player(game().state()->to_move()); }
  /// Whether a person is to throw real dice for the computer.
  bool awaits_computers_roll() const { return phase() == Phase::roll && mover().computer; }
  /// Who played that game, or is playing it.
  BySeat<Player> players_in(const Round& round) const;

  /// Who has White in the game after this one.
  Seat next_white() const;
  bool has_finished_game() const { return rounds_.size() > 1 || game().outcome(); }

  Phase phase() const;
  std::optional<Roll> roll_in_hand() const;
  Score score(Seat seat) const;
  /// Without the result of the game in hand.
  Score score_at_start(Seat seat) const { return scores_.back()[seat]; }
  std::optional<Seat> winner() const;
  /// A series with no set length never is.
  bool is_finished() const { return winner().has_value(); }
  /// The seed of its dice, once there are no more rolls for it to give away.
  std::optional<Seed> disclosed_seed() const;
  /// The side for which the people present speak: the mover, unless that is the computer.
  std::optional<Side> speaker() const;
  /// What the computer is told, now or before the given turn of a game.
  Situation situation() const { return situation_at(rounds_.size() - 1, game().turns().size()); }
  Situation situation_at(std::size_t round_index, std::size_t turn_index) const;

  /// Nothing for a player without a clock.
  std::optional<Duration> time_left(Seat seat) const;
  /// How much more the mover can spend before losing. Nothing while no clock runs.
  std::optional<Duration> time_to_flag() const;
  /// How much longer the mover's clock stands still for its delay.
  Duration delay_left() const;
  /// The most that the computer should spend on this turn, if its clock runs.
  std::optional<Duration> thinking_time() const;
  /// Charges the mover, who loses as by resigning if that uses up their time.
  void spend(Duration time);

  /// Takes a throw of real dice. If a roll is already in hand, this corrects it.
  void give_roll(Roll roll);
  /// The roll in hand, or else that of the last turn or of the roll-off. There must be one.
  Throw last_throw() const;
  /// Takes back the last turn, whoever played it, or else the roll-off's last throw. The next roll
  /// that is given takes the place of its own.
  void reopen_roll();
  /// Drops the roll in hand, with the undone turns and the rolls that lay ahead of it. Gives those
  /// later rolls.
  std::vector<Roll> withdraw_roll();
  bool can_retake_roll_off() const;
  void play(Turn turn);
  void resign(Side resigner);
  void agree_draw();
  void next_game();
  /// The game in hand has no typed roll and no decision, but for a single one that was taken back
  /// or may not be. A few Enters too many make that much.
  bool has_nothing_to_lose(const PlaysItself& plays_itself = {}) const;
  /// The opposite of next_game.
  void return_to_result();
  /// The game is not over, and nobody would take over time that was meant for the other.
  bool can_change_sides() const;
  /// Each player takes the other colour, and keeps their points.
  void change_sides();
  /// A person's new name holds for their finished games too. No other change does.
  void set_player(Seat seat, Player player);
  /// Gives the name to each such player, past or present. Returns whether there was one.
  bool rename(const std::function<bool(const Player&)>& is_meant, const std::string& name);

  /// The player whose decision undo would take back, if there is one.
  std::optional<Seat> undoer(const PlaysItself& plays_itself = {}) const;
  /// There is such a player, and they are allowed help.
  bool can_undo(const PlaysItself& plays_itself = {}) const;
  /// Goes back to the last decision of a person who may undo, with the clocks as they stood when
  /// that turn began. Returns false if it cannot.
  bool undo(const PlaysItself& plays_itself = {});
  /// The opposite of undo. Returns false if there was nothing to play again.
  bool redo(const PlaysItself& plays_itself = {});

 private:
  void begin_round(Seat white, StatePtr start);
  std::optional<Side> starter_after(const Round& last, Seat white) const;
  void add_score_of(const Round& round);
  void take_throw(Roll roll);
  void throw_seeded_dice();
  bool awaits_roll_off() const;
  void retake_roll_off();
  bool keeps_first_roll() const { return setup_.variant->info().first_roll == FirstRoll::keep; }
  Seat seat_at(std::size_t turn_index) const;
  bool is_decision(std::size_t turn_index, const PlaysItself& plays_itself) const;
  bool can_take_back(std::size_t turn_index, const PlaysItself& plays_itself) const;
  std::optional<std::size_t> last_decision(const PlaysItself& plays_itself) const;
  void forgive_take_back(std::size_t turn_index);
  Duration time_before_turn(Seat seat) const;
  void lose(Side loser, Ending ending);

  MatchSetup setup_;
  std::vector<Round> rounds_;
  std::vector<BySeat<Score>> scores_;  ///< As each round began.
};

/// A new match whose first game is that one after so many turns. The roll that was then in hand
/// stays in hand, and later rolls are the new set-up's.
Match branch_of(const Game& game, std::size_t turn_count, MatchSetup setup);

}  // namespace tavli
