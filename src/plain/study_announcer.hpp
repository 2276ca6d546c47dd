#pragma once

#include "control/study.hpp"
#include "plain/dialogue.hpp"

namespace tavli::plain {

/// Says what is on the study board.
class StudyAnnouncer {
 public:
  StudyAnnouncer(const Dialogue& dialogue, const control::StudyController& study)
      : dialogue_(dialogue), study_(study) {}

  /// The number and the notes are those of the turn in hand, which a comment or a cut would change.
  void position();
  /// What follows the board, outside a review: the last turn, and then the roll or the result.
  void circumstances() const;
  void turn_in_hand() const;
  void roll_in_hand() const;
  /// The computer's, if it has any.
  void lines() const;
  /// The games that reach the position.
  void sightings() const;
  /// What is to be found when a turn is tried again.
  void task();
  void history() const;

 private:
  const Game& game() const { return study_.game(); }
  const Variant& variant() const { return study_.variant(); }
  Language language() const { return dialogue_.language(); }
  /// The last turn tells of one step forward. After any other way, the pieces must be told.
  void board();
  void last_turn() const;
  void notes_at(std::size_t turn_count) const;
  void reviewed_turn(const ReviewedTurn& finding) const;

  const Dialogue& dialogue_;
  const control::StudyController& study_;
  std::string position_told_ = variant().start({})->position_text();
};

/// One line for each turn of the game's line. `after` gives what follows the turn with that index.
void list_turns(const Dialogue& dialogue, const Variant& variant, const Game& game,
                std::size_t turn_count, const std::function<std::string(std::size_t)>& after = {});

}  // namespace tavli::plain
