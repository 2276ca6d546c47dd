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
  /// Last, so that screens stop their threads while the rest still stands.
  ScreenStack screens;

  Language language() const { return session.language; }
  const control::Settings& settings() const { return session.settings; }
  Time now() const { return session.services.now(); }
  Theme theme() const { return theme_for(settings().look, display); }
};

}  // namespace tavli::tui
