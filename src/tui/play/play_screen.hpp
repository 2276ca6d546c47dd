#pragma once

#include "tui/parts/context.hpp"

namespace tavli::tui {

/// A match of either game, between people or computers.
void open_match(Context& context, store::OpenMatch open);

}  // namespace tavli::tui
