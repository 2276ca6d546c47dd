#pragma once

#include "control/editor.hpp"
#include "plain/dialogue.hpp"

namespace tavli::plain {

/// Sets up a position, and has it studied or played.
void edit_position(Dialogue& dialogue, control::PositionEditor editor);

}  // namespace tavli::plain
