#pragma once

#include "control/session.hpp"
#include "tui/board/board_view.hpp"
#include "tui/parts/footer.hpp"
#include "tui/parts/screen.hpp"

namespace tavli::tui {

/// What every screen shares.
struct Context {
  control::Session& session;
  Display display;
  /// What the shell opens when no screen is left.
  control::Destination destination;
  /// Stands in the footer of any screen until the next key.
  Notice alert;
  /// Text for the clipboard. The main loop hands it to the terminal, and clears it.
  std::string to_copy;
  /// The ways of sending pictures that the terminal has said it takes.
  std::vector<control::Graphics> protocols;
  /// A board that turns for each player is flipped only for now, so that its setting stays.
  control::Flip passing_flip{};
  /// Last, so that screens stop their threads while the rest still stands.
  ScreenStack screens;

  Language language() const { return session.language; }
  const control::Settings& settings() const { return session.settings; }
  Time now() const { return session.services.now(); }
  /// The side at the bottom, of a board that would have `usual` there.
  Side near(Side usual) const {
    const bool is_passing = settings().flip == control::Flip::each_turn;
    return (is_passing ? passing_flip : settings().flip) == control::Flip::on ? other(usual)
                                                                              : usual;
  }
  Theme theme() const { return theme_for(settings().look, display); }
};

}  // namespace tavli::tui
