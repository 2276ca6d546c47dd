#pragma once

#include "tui/parts/context.hpp"

namespace tavli::tui {

void open_main_menu(Context& context);
/// Lists the games of a file, or shows its only one.
void open_collection(Context& context, const control::OpenFile& file);

}  // namespace tavli::tui
