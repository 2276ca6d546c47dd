#pragma once

#include "tui/parts/context.hpp"

namespace tavli::tui {

/// Who is ahead, and renaming people.
void open_records(Context& context);

}  // namespace tavli::tui
