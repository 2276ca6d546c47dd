#pragma once

#include "tui/context.hpp"

namespace tavli::tui {

ScreenPtr help_screen(Context& context, const Variant& variant);

/// Opens the keys and the rules of the game in hand, or closes them.
void toggle_help(Context& context);

}  // namespace tavli::tui
