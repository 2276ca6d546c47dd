#pragma once

#include <algorithm>

#include "control/play.hpp"
#include "control/world.hpp"

namespace tavli::test {

inline constexpr control::Pace paced{.beat = std::chrono::milliseconds(900)};

/// A match being played in a world of its own.
struct AtTable : World {
  explicit AtTable(const MatchSetup& setup, control::Pace pace = paced)
      : play(session, session.new_match(Match(setup)), pace) {}

  control::Events move(std::string_view text) {
    return play.play(*read_turn(*play.match().game().state(), text, play.match().roll_in_hand()));
  }
  control::Events after(Duration time) {
    play.advance();
    now += time;
    return play.advance();
  }
  std::size_t turns() const { return play.match().game().turns().size(); }
  bool offers(control::Action action) const {
    return std::ranges::count(play.actions(), action) > 0;
  }

  control::PlayController play;
};

}  // namespace tavli::test
