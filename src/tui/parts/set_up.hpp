#pragma once

#include "tui/parts/context.hpp"

// The pages that both the main menu and a game's menu lead to.
namespace tavli::tui {

/// Sets up a match, starting from this one.
void open_setup(Context& context, MatchSetup setup);
void open_settings(Context& context);

}  // namespace tavli::tui
