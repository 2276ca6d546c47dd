#pragma once

#include <chrono>
#include <memory>
#include <optional>

#include "control/action.hpp"
#include "control/autosaved.hpp"
#include "control/practice.hpp"
#include "control/session.hpp"
#include "control/study.hpp"
#include "control/weighing.hpp"

namespace tavli::control {

/// How a front end wants turns without a choice to be played.
struct Pace {
  /// How long such a turn is shown before it plays itself. Without a beat none does, as a script
  /// expects to be asked for every turn.
  std::optional<Duration> beat;
  std::optional<Duration> hint_time;  ///< The computer's usual time if unset.
};

/// A match being played. Every change stops the computer, and is saved before it is told.
class PlayController final : public Autosaved {
 public:
  PlayController(Session& session, store::OpenMatch open, Pace pace);
  /// Saves the time that the turn in hand has taken.
  ~PlayController() override { stop_clock(); }

  const Match& match() const { return match_; }
  /// Counts the changes, so that a front end can tell when what it has shown is out of date.
  int revision() const { return revision_; }
  /// Whether the match waits for a person's turn, rather than for dice or for one that plays
  /// itself.
  bool awaits_person() const { return match_.phase() == Phase::turn && !author_due(); }
  /// Who will play the turn in hand, if no person is asked.
  std::optional<Author> author_due() const;
  bool is_thinking() const { return thinker_.is_busy(); }
  bool is_draw_offered() const { return draw_offered_by_.has_value(); }
  /// Whether this is the mover's first chance to hand over the race, which is worth a word.
  bool race_is_new() const;
  /// Whether the mover has handed it over.
  bool is_racing() const { return race_from_[match_.game().state()->to_move()].has_value(); }
  /// The side for which the people present speak.
  Side speaker() const;

  const store::SaveFile& save_file() const { return save_file_; }
  /// Whether the save was found changed elsewhere since this was last asked.
  bool take_split() { return save_file_.take_split(); }
  /// As Saves::save_copy().
  Result<store::Path> save_copy(const store::Path& destination);

  Actions actions() const;
  /// Why the action is not among them.
  std::optional<Refusal> refusal_of(Action action) const;
  /// Carries out an action that needs no more said. For the others it only checks that they are
  /// possible: the front end asks what is missing, and calls one of the functions below.
  Events act(Action action);

  /// What is wrong with a turn, if the mover has the tutor and it is a blunder. It is up to them
  /// whether it is played.
  std::optional<Weighing> tutor(const Turn& turn);
  Events play(Turn turn) { return play(std::move(turn), Author::person); }
  Events give_roll(Roll roll);
  /// Replaces the roll in hand, or else that of the roll-off or of a turn that has just played
  /// itself.
  Events correct_roll(Roll roll);
  /// Drops that same roll, so that the one before it can be corrected.
  Events withdraw_roll();
  void set_player(Seat seat, Player player);
  /// As Match::rename().
  bool rename(const std::function<bool(const Player&)>& is_meant, const std::string& name);
  /// A copy of one of its games, to look through.
  Study study(std::size_t round_index) const;
  /// The new match for Action::rematch or Action::other_game.
  store::OpenMatch sequel(Action action);
  /// What set-up offers from here: the usual match of that game, for those who are at the table.
  /// In the same game they keep their length, dice, clocks and odds.
  MatchSetup usual_setup(std::string_view game) const;

  /// Does one thing that happens unasked, if its time has come: starts the computer, takes its
  /// answer, or plays a turn that has no choice. Call it whenever the last events have been shown.
  Events advance();
  /// Only starts the computer, for a front end that is still showing the last events.
  void prepare();
  /// Cuts short the wait of a turn that plays itself.
  void hurry() {
    if (beat_due()) beat_ends_ = session_.services.now();
  }
  /// When advance() will next have something to do, other than on a wake.
  std::optional<Time> due() const;

  /// The clock runs only while the players can see the game. Running it again forgets the time
  /// since it was last charged.
  void run_clock() { clock_charged_ = clock_saved_ = session_.services.now(); }
  void stop_clock();
  /// Charges nobody for the time since the clock was last charged.
  void waive_time() {
    if (is_clock_running()) clock_charged_ = session_.services.now();
  }
  bool is_clock_running() const { return clock_charged_.has_value(); }

 private:
  /// The turn from which the computer finishes the race for each side.
  using Races = BySide<std::optional<std::size_t>>;
  /// What undo has ended besides turns, and redo brings back.
  struct Undone {
    std::optional<Match> concluded;  ///< With a result that no move had brought about.
    Races races;
    std::size_t races_at = 0;  ///< How many turns that undo left.
  };

  std::optional<Reason> write() override;
  bool is_save_lost() const override { return save_file_.is_lost(); }
  bool is_time_free() const;
  /// Whether the mover has run out of time.
  bool charge_clock();
  void save_clock();
  /// Holds the clock if the match has gone on elsewhere, and tells whether it has.
  bool hold_if_superseded();
  Events play(Turn turn, Author author);
  TurnsTakenBack reopen_roll();
  Events offer_draw();
  Events take_answer();
  void think(Level level, std::optional<Duration> time);
  Opponent& opponent();
  /// Saves the match, and ends all that belonged to the position before.
  void keep_change();

  bool undo_returns_to_result() const;
  bool undo_ends_race() const;
  Events undo();
  bool redo_concludes() const;
  Events redo();
  /// As keep_change(), but what was undone can still be redone.
  void keep_retraced();
  Events return_to_result();
  /// Drops this match for the one that it follows, if that still opens.
  bool return_to_last_match();

  /// Whether the computer may advise the speaker on the game in hand.
  Help help() const;
  bool tutor_watches() const;
  /// How long the turn in hand is shown before it plays itself, if it does.
  std::optional<Duration> beat_due() const;
  std::optional<Author> author_at(std::size_t turn_index) const;
  PlaysItself plays_itself() const;
  bool last_turn_played_itself() const;

  Session& session_;
  Pace pace_;
  Match match_;
  store::SaveFile save_file_;
  store::Path follows_;
  /// Of the players who sat down under the names that set-up remembers.
  BySeat<std::optional<std::string>> usual_names_;
  Undone undone_;
  GentleLadder ladder_{match_};
  int revision_ = 0;
  std::optional<Side> draw_offered_by_;
  Races race_from_;
  std::optional<Time> beat_ends_;
  std::optional<Time> clock_charged_;  ///< Unset while the clock is stopped.
  Time clock_saved_;
  bool is_clock_held_ = false;  ///< Until the next change here.
  std::optional<Turn> hint_;    ///< Kept for the turn, since a second search may choose another.
  bool has_failed_ = false;     ///< The computer is not asked again until something changes.
  std::unique_ptr<Opponent> opponent_;
  /// After the opponent, so that it stops before the opponent goes.
  Job<Turn> thinker_;
};

}  // namespace tavli::control
