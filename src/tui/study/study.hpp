#pragma once

#include "control/editor.hpp"
#include "control/study.hpp"
#include "tui/parts/context.hpp"

namespace tavli::tui {

/// The study board, with a copy of a game after so many turns. It begins with the action, if any.
void open_study(Context& context, control::Study study, std::size_t turn_count,
                std::optional<Action> first = {});
void open_editor(Context& context, control::PositionEditor editor);
/// Lists the games of a file, or shows its only or chosen one.
void open_collection(Context& context, const control::OpenFile& file);
/// A game with an illegal move is offered up to that move.
void open_game(Context& context, const control::OpenFile& file, control::Sighting place);

}  // namespace tavli::tui
