#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "store/saves.hpp"
#include "tui/board/board_view.hpp"
#include "tui/screen.hpp"
#include "tui/settings.hpp"

namespace tavli::tui {

/// One game, as the screens know it.
struct GameKit {
  Variants variants;
  const BoardView* view = nullptr;
  std::function<std::string(text::Language, std::string_view rules)> describe_rules;
  std::function<std::unique_ptr<Opponent>(const Variant&)> make_opponent;
};

/// The world outside the screens. Tests put their own in its place.
struct Services {
  std::vector<GameKit> games;
  store::Saves saves;
  std::function<std::optional<Reason>(const Settings&)> remember;
  /// Asks for a Tick. Other threads call it.
  std::function<void()> wake;
  std::function<Seed()> fresh_seed;
  int threads = 1;
};

/// What every screen shares.
struct Context {
  Services services;
  Settings settings;
  text::Language language{};
  Display display;
  Time now;
  /// Why the settings could not be saved, when last they changed.
  std::optional<Reason> settings_failure;
  /// Last, so that screens stop their threads while the rest still stands.
  ScreenStack screens;

  Theme theme() const { return theme_for(settings.look, display); }
  const GameKit& kit_of(const Variant& variant) const;
  /// "Dama 8x8 · greek".
  std::string title_of(const Variant& variant) const;

  void remember_settings() { settings_failure = services.remember(settings); }
  void switch_language();
  void flip_board();
};

}  // namespace tavli::tui
