#pragma once

#include <functional>

#include "tui/play/sitting.hpp"

namespace tavli::tui {

/// The menu over a match. Entries that have a key of their own are handed back to `obey`.
ScreenPtr game_menu(Sitting& sitting, std::function<void(Command)> obey);

}  // namespace tavli::tui
