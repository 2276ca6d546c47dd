#pragma once

#include "tui/parts/context.hpp"

namespace tavli::tui {

void open_help(Context& context, const Variant& variant, KeySet keys = {});

/// Opens the keys and the rules of the game in hand, or closes them.
void toggle_help(Context& context);

}  // namespace tavli::tui
