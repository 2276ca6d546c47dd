#pragma once

#include "control/play.hpp"
#include "plain/dialogue.hpp"

namespace tavli::plain {

/// Says how a match stands.
class Announcer {
 public:
  Announcer(const Dialogue& dialogue, const control::PlayController& play)
      : dialogue_(dialogue), play_(play) {}

  /// The rules, the length, and any score so far.
  void terms() const;
  void colours() const;
  /// The colours, and how the game starts if that is not the usual way.
  void game() const;
  /// For one who gets no diagram.
  void pieces() const { dialogue_.retell_pieces(variant(), *match().game().state()); }
  void score() const;
  /// What the match is waiting for.
  void phase() const;
  /// Names the roll that is about to be replaced by that one, or withdrawn.
  void correction(std::optional<Roll> roll) const;
  /// The turns that were played last, up to so many.
  void last_turns(std::size_t count) const;
  /// What has happened, and the end of a draw offer that none of it answers.
  void news(const control::Events& events);
  void standing_offer() const;
  /// What is lost when the match is left.
  void leaving() const;
  /// The clocks, and what is left of the mover's delay.
  void time() const;
  /// That the mover's time is nearly gone.
  void short_time() const;
  void ending(const Outcome& outcome) const;
  /// What Enter plays for a person who has no choice.
  std::optional<Turn> only_turn() const;

 private:
  const Match& match() const { return play_.match(); }
  const Variant& variant() const { return *match().setup().variant; }
  Language language() const { return dialogue_.language(); }
  std::string name_at(Seat seat) const;
  std::string time_words(Duration time) const;
  /// What a turn took or crowned, which its notation does not say.
  std::string effects_of(const State& before, const Turn& turn) const;
  /// What the news of an undo or a redo leaves out, since it names one turn at most.
  void add_to(const control::Event& event) const;
  void taken_back(const control::TurnsTakenBack& taken) const;
  void played_again(std::size_t count) const;
  void clocks() const;
  void turn() const;

  const Dialogue& dialogue_;
  const control::PlayController& play_;
  bool was_draw_offered_ = false;
};

}  // namespace tavli::plain
