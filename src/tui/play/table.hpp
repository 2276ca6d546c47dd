#pragma once

#include <functional>
#include <string>

#include "control/play.hpp"
#include "tui/entry/move_entry.hpp"
#include "tui/parts/panel.hpp"
#include "tui/parts/roll_entry.hpp"

// What the players can do at this moment of a match, and the footer that tells them.
namespace tavli::tui {

/// Whether the board is still showing turns or a throw that the match has already had.
enum class Showing : std::uint8_t { present, past };

/// A match on the screen, with whatever is half entered. It must not outlive that screen.
struct Table {
  const control::PlayController& play;
  GamePanel panel;
  const MoveEntry* entry = nullptr;  ///< There is one while a person is to move.
  const RollEntry& roll;
  std::size_t turns_before_change = 0;  ///< Of sides, in this game.
  /// During an animation it is not the match's.
  std::function<Side()> mover_on_show;
  Showing showing = Showing::present;
  /// Set while the animation is of a person's turn that played itself.
  std::optional<control::Author> replaying;

  bool awaits_roll() const;
  bool is_against_computer() const;
  bool hides_roll() const;
  bool may_take_roll_back() const;
  /// A remark on a turn, in the numbers that the board has now.
  std::string explained(Language language, const State& before, const Reason& remark) const;
};

/// `news` stands in it, unless there is none or a turn is playing itself.
Footer footer_at(const Table& table, const Notice& news, int width);

}  // namespace tavli::tui
