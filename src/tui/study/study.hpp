#pragma once

#include "control/study.hpp"
#include "tui/parts/context.hpp"

namespace tavli::tui {

/// Steps through a copy of a game, from after so many turns.
void open_study(Context& context, control::Study study, std::size_t turn_count);
/// The same screen, with the review begun.
void open_review(Context& context, control::Study study);

}  // namespace tavli::tui
