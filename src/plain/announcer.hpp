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
  void game() const;
  void score() const;
  /// What the match is waiting for.
  void phase() const;
  /// The turns that were played last, up to so many.
  void last_turns(std::size_t count) const;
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
  void clocks() const;
  void turn() const;

  const Dialogue& dialogue_;
  const control::PlayController& play_;
};

}  // namespace tavli::plain
