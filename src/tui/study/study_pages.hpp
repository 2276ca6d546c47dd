#pragma once

#include <functional>

#include "control/study.hpp"
#include "tui/parts/context.hpp"

// The pages and questions that open over the study board and the editor.
namespace tavli::tui {

using EventsHandler = std::function<void(const control::Events&)>;

/// Lists the actions with their keys, and hands on the one that is chosen. The last row is Esc.
void open_action_menu(Context& context, const control::Actions& actions,
                      const std::function<void(const Event&)>& obey);
/// Asks who plays, and then starts the match.
void offer_to_play_on(Context& context, const control::StudyController& study);
void show_summary(Context& context, const control::StudyController& study);
void show_sightings(Context& context, const control::StudyController& study);
void ask_for_comment(Context& context, control::StudyController& study, const EventsHandler& show);
void ask_for_move(Context& context, control::StudyController& study, const EventsHandler& show);
/// Offers the position to the terminal's clipboard. The notice shows it too, as not all take it.
Notice copy_position(Context& context, const State& state);

}  // namespace tavli::tui
