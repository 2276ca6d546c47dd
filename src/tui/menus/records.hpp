#pragma once

#include "tui/parts/context.hpp"

namespace tavli::tui {

/// Who is ahead, and renaming people. `after_renaming` is for whatever else shows their names.
void open_records(Context& context, std::function<void()> after_renaming);

}  // namespace tavli::tui
