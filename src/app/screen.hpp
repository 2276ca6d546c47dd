#pragma once

#include <cstdint>
#include <variant>
#include <vector>

#include "app/call.hpp"
#include "tui/context.hpp"

namespace tavli::app {

struct MainMenu {};

/// What the screens open with. A new match comes with a save file that is not yet written, and a
/// collection is the games of `call.file`.
using FirstScreen = std::variant<MainMenu, store::Resumed, record::Collection>;

enum class Shown : std::uint8_t { yes, terminal_too_simple };

/// The catalog, as the screens take it.
std::vector<tui::GameKit> game_kits();

/// Runs the full screen until the players leave. A terminal that cannot show it is left untouched.
Shown run_screens(const Call& call, const FirstScreen& first);

}  // namespace tavli::app
