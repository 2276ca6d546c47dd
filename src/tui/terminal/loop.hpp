#pragma once

#include "tui/parts/context.hpp"
#include "tui/terminal/terminal.hpp"

namespace tavli::tui {

/// Carries events to the screens and frames to the terminal, until the players leave.
void run(Context& context, Terminal& terminal);

}  // namespace tavli::tui
