#pragma once

#include "tui/parts/context.hpp"
#include "tui/terminal/terminal.hpp"

namespace tavli::tui {

/// Carries events to the screens and frames to the terminal, until the players leave. Gives the
/// cause if they leave work that could not be saved.
std::optional<Reason> run(Context& context, Terminal& terminal);

}  // namespace tavli::tui
