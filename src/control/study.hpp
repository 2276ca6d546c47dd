#pragma once

#include <atomic>
#include <memory>
#include <optional>
#include <vector>

#include <tavli/record/collection.hpp>

#include "control/action.hpp"
#include "control/session.hpp"

namespace tavli::control {

/// A copy of one game, from a match or from a file.
struct Study {
  /// The match that it belongs to, for the players and for the score that each turn was played at.
  Match match;
  std::size_t round_index = 0;
  record::Replay replay;
  std::size_t number = 1;  ///< In its match or file.
  /// Why the game stops early, if its next move was refused.
  std::optional<Reason> fault;
  Help help{};  ///< Whether the computer may be asked about it.
};

Study study_of(const Match& match, std::size_t round_index, std::string_view date);
/// A game with an illegal move gives the part before that move, if there is one.
Result<Study> study_of(const record::Collection& games, std::size_t index);

/// Looking through a game: stepping, reviewing it, and trying its turns again. The turn in hand is
/// the last of those shown.
class StudyController {
 public:
  StudyController(Session& session, Study study, std::size_t turn_count);

  const Study& study() const { return study_; }
  const Game& game() const { return study_.replay.game; }
  std::size_t length() const { return game().turns().size(); }
  std::size_t shown() const { return shown_; }
  /// Before the turn with that index.
  Situation situation_at(std::size_t turn_index) const;

  bool is_reviewing() const { return reviewer_.is_busy(); }
  std::size_t turns_judged() const { return judged_; }
  const std::optional<Review>& review() const { return review_; }
  /// What the review found of the turn in hand, or null.
  const ReviewedTurn* finding() const;
  /// The review's mark on the turn with that index, or else the game's own.
  std::string_view mark_at(std::size_t turn_index) const;

  bool is_retrying() const { return retry_.has_value(); }
  bool is_grading() const { return grader_.is_busy(); }
  /// In a retry, a good turn: one that the player found or asked for.
  std::optional<Turn> answer() const { return retry_ ? retry_->answer : std::nullopt; }

  Actions actions() const;
  std::optional<Refusal> refusal_of(Action action) const;
  /// As in PlayController, an action that needs more said is only checked.
  Events act(Action action);
  Events go_to(std::size_t turn_count);
  /// Grades another turn in place of the one in hand.
  Events attempt(Turn turn);
  /// The player goes on trying, so the answer is no longer on show.
  void forget_answer() { retry_.emplace(); }
  void end_retry();
  /// Takes the computer's answer, if it has come.
  Events advance();

  /// A new match between the same players that goes on from here. In a review that is from before
  /// the turn in hand, and in a retry from after its answer.
  Match branch() const;
  /// The same, with a person to move and the computer against them.
  Match branch_against_computer() const;

 private:
  struct Retry {
    Turn tried;
    std::optional<Turn> answer;
  };

  std::size_t branch_point() const { return review_ ? shown_ - 1 : shown_; }
  void start_review();
  std::optional<std::size_t> mistake_towards(Action action) const;
  Events grade(const Judgement& judgement);

  Session& session_;
  Study study_;
  std::size_t shown_;
  std::optional<Review> review_;
  std::optional<Retry> retry_;
  std::atomic<std::size_t> judged_ = 0;
  std::unique_ptr<Opponent> judge_;
  // Last, so that they stop before what they read goes.
  Job<std::optional<Review>> reviewer_;
  Job<Judgement> grader_;
};

}  // namespace tavli::control
