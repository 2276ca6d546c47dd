#pragma once

#include "app/invocation.hpp"
#include "control/session.hpp"

// The commands that play: on the full screen where there is one, and otherwise by lines.
namespace tavli::app {

/// The real disk, clock and computer players.
control::Services real_services();

/// Runs a front end from where `first` says.
Exit play(const Invocation& call,
          const std::function<control::Destination(control::Session&)>& first);
Exit play_from_menu(const Invocation& call);
Exit play_new_match(const Invocation& call);
Exit play_file(const Invocation& call);
Exit play_latest(const Invocation& call);

}  // namespace tavli::app
