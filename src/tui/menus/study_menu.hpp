#pragma once

#include "tui/parts/context.hpp"

namespace tavli::tui {

/// A new board, the editor, a saved study or a file of games.
void open_study_menu(Context& context);

}  // namespace tavli::tui
