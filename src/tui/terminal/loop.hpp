#pragma once

#include <functional>

#include "tui/context.hpp"
#include "tui/terminal/terminal.hpp"

namespace tavli::tui {

/// Carries events to the screens and frames to the terminal, until the players leave. `graphics`
/// says what they want now.
void run(Context& context, Terminal& terminal, const std::function<Graphics()>& graphics);

}  // namespace tavli::tui
