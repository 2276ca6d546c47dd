#pragma once

#include <functional>

#include "control/play.hpp"
#include "tui/parts/context.hpp"

// The menus and dialogs over a match.
namespace tavli::tui {

/// What the dialogs need of the screen under them, which outlives them.
struct PlayLink {
  Context& context;
  control::PlayController& play;
  /// Carries out an action as its key would.
  std::function<void(Action)> obey;
  std::function<void(const control::Events&)> show;
  std::function<bool()> is_mid_turn;
};

/// Lists every action that is possible now.
void open_game_menu(const PlayLink& link);
/// Asks whatever an action needs said, and has the controller carry it out.
void carry_out(const PlayLink& link, Action action);

}  // namespace tavli::tui
