#pragma once

#include <atomic>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "control/analyst.hpp"
#include "control/game_list.hpp"
#include "control/notebook.hpp"
#include "store/review_cache.hpp"

namespace tavli::control {

/// What goes with a game from its match to the study board and the editor, and on into a new match.
struct Company {
  Help help{};  ///< Whether the computer may be asked about it.
  /// Those at the table, unlike the players that a file names.
  std::optional<BySide<Player>> players;
  BySide<Help> help_in_play;  ///< In a match that goes on from it.
  DiceSource dice{};
};

/// A copy of one game, from a match or from a file.
struct Study {
  /// The match that it belongs to, for the players and for the score that each turn was played at.
  Match match;
  std::size_t round_index = 0;
  record::Replay replay;
  std::size_t number = 1;  ///< In its match or file.
  /// Why the game stops early, if its next move was refused.
  std::optional<Reason> fault;
  Company company;
  std::optional<OpenFile> source;
  store::Path save;  ///< Of its match, if that is in play here.
};

Study study_of(const Match& match, std::size_t round_index, std::string_view date);
/// A game with an illegal move gives the part before that move, if there is one.
Result<Study> study_of(const OpenFile& file, std::size_t index);
/// A game that has yet to be played.
Study study_of(const Variant& variant, const Situation& start);

/// The marks that people can give a move, in the order in which a key steps through them.
inline constexpr std::array<std::string_view, 7> move_marks{"", "!", "?", "!!", "??", "!?", "?!"};

/// Looking into a game: stepping, variations and notes, the computer's lines, and the review.
/// Marks, comments and cuts go to the turn in hand. That is the last one played, but in a review it
/// is the one about to be, since the better move belongs on the board before it.
class StudyController {
 public:
  /// Work that holds everything else up.
  struct Chore {
    Action action{};
    std::size_t done = 0;
    std::size_t total = 0;
  };

  StudyController(Session& session, Study study, std::size_t turn_count);

  const Study& study() const { return study_; }
  /// The match's, since the record of one game leaves out a rule that only starts a game.
  const Variant& variant() const { return *study_.match.setup().variant; }
  const Notebook& notebook() const { return notebook_; }
  Autosaved& work() { return notebook_; }
  const Game& game() const { return notebook_.game(); }
  /// These three count turns, along the line in hand.
  std::size_t length() const { return game().line().size(); }
  std::size_t shown() const { return game().turns().size(); }
  std::size_t in_hand() const { return shown() + (finding() != nullptr ? 1 : 0); }
  /// What is on the board. Its roll is one that was asked, or else the one that was thrown.
  Situation situation() const;
  bool lacks_roll() const { return !refusal_of(Action::ask_roll) && !situation().roll; }
  std::optional<Outcome> outcome() const;

  bool is_analysing() const { return is_analysing_; }
  const Analyst& analyst() const { return analyst_; }
  void watch_rollouts(Analyst::Watcher watcher) { analyst_.watcher = std::move(watcher); }
  std::optional<Chore> chore() const;
  void drop_chore();
  /// For a board that is about to be covered, as it is by the editor. Its lines stay as they are.
  void rest() { analyst_.rest(); }
  void end_rest() { analyst_.end_rest(situation()); }
  const Sightings& sightings() const { return sightings_; }

  const std::optional<Review>& review() const { return review_; }
  /// What the review found, as far as its turns are still the main line. It follows no variation,
  /// since the board cannot stand before the first turn of one.
  std::span<const ReviewedTurn> findings() const;
  /// The one for the turn with that index on the line in hand, or null.
  const ReviewedTurn* finding_at(std::size_t turn_index) const;
  const ReviewedTurn* finding() const { return finding_at(shown()); }
  /// How many of the turns that are shown lie on the line that was reviewed.
  std::size_t shown_as_reviewed() const;
  /// The game's own mark on the turn with that index, or else the review's.
  std::string_view mark_at(std::size_t turn_index) const;

  /// What the review found of a side's marked turns.
  std::vector<Judgement> marked_turns(Side side) const;
  /// Whether the review marked a turn of that side, or of either.
  bool has_marks(std::optional<Side> side) const;
  /// Why a quiz of that side's turns, or of either's, has nothing to ask.
  Refusal why_no_quiz(std::optional<Side> side) const;
  /// The marked turns of a side that is not the computer, if the review is of the game as it is.
  std::vector<store::Mistake> mistakes_of(Side side) const;
  /// Whether the turn in hand is the first, and one that the quiz asks about.
  bool opens_on_quiz() const;

  bool is_retrying() const { return retry_.has_value(); }
  bool is_grading() const { return grader_.is_busy(); }
  /// In a retry, a good turn: one that the player found or asked for.
  std::optional<Turn> answer() const { return retry_ ? retry_->answer : std::nullopt; }

  /// What an action of play asks for here.
  Action meaning_of(Action action) const;
  Actions actions() const;
  std::optional<Refusal> refusal_of(Action action) const;
  /// As in PlayController, an action that needs more said is only checked.
  Events act(Action action);
  Events go_to(std::size_t turn_count);
  /// Makes the turn with that index the one in hand.
  Events go_to_turn(std::size_t turn_index);
  Events go_to_reviewed(std::size_t turn_index);
  /// Takes another line, with that node as the turn in hand.
  Events follow(NodeId node);
  /// Goes on with that turn, which is added if it is new. In a retry it is graded instead.
  Events play(Turn turn);
  /// Adds one of the computer's lines, and plays its first turn.
  Events play(const RankedLine& line);
  Events give_roll(Roll roll);
  Events set_comment(std::string_view words);
  Events set_mark(std::string_view mark);
  /// The player goes on trying, so the answer is no longer on show.
  void forget_answer() { retry_.emplace(); }
  void end_retry();
  /// Takes the computer's answers, if they have come.
  Events advance();

  /// A new match between the same players that goes on from here, or from after a retry's answer.
  Match branch() const;
  /// The same, with a person to move and the computer against them, at that level or else as it
  /// was.
  Match branch_against_computer(std::optional<Level> level = {}) const;
  /// Those at the table go on as they were. Whoever reviews a game or studies alone meets the
  /// computer.
  Match likeliest_branch() const;

 private:
  struct Retry {
    Turn tried;
    std::optional<Turn> answer;
  };

  std::optional<Refusal> refusal_of_computer(Action action) const;
  std::optional<Refusal> refusal_of_review(Action action) const;
  /// Follows a change of place, and tells of it before the other events.
  Events moved(NodeId from, Events others = {});
  void renew_analysis();
  std::optional<NodeId> next_variation() const;
  const RankedLine* line_to_follow() const;
  Events edit_notes(Action action, const std::function<void(Notes&)>& edit);
  ReviewProgress reporter();
  void start_search();

  bool is_review_current() const;
  Events start_review();
  Events show_review(Review review);
  std::optional<std::size_t> mistake_towards(Action action) const;
  Events attempt(Turn turn);
  Events grade(const Judgement& judgement);

  Session& session_;
  Study study_;
  Notebook notebook_;
  std::optional<Roll> asked_roll_;
  bool is_analysing_ = false;
  Sightings sightings_;
  std::optional<Review> review_;
  std::vector<NodeId> reviewed_;  ///< The node of each of its turns.
  std::optional<store::KeptReview> kept_;
  std::optional<Retry> retry_;
  std::size_t chore_size_ = 0;
  std::atomic<std::size_t> chore_done_ = 0;
  std::unique_ptr<Opponent> judge_;
  // Last, so that they stop before what they read goes.
  Analyst analyst_;
  Job<std::optional<Review>> reviewer_;
  Job<Judgement> grader_;
  Job<Sightings> searcher_;
};

}  // namespace tavli::control
