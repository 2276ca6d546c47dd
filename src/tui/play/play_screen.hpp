#pragma once

#include "tui/context.hpp"

namespace tavli::tui {

/// A match of either game, between people or computers.
ScreenPtr play_screen(Context& context, store::Resumed resumed);

}  // namespace tavli::tui
