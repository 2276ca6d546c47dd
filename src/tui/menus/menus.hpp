#pragma once

#include "tui/parts/context.hpp"

namespace tavli::tui {

void open_main_menu(Context& context);

}  // namespace tavli::tui
