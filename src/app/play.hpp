#pragma once

#include "app/call.hpp"

// The commands that play: on the full screen where there is one, and otherwise by lines.
namespace tavli::app {

Exit play_from_menu(const Call& call);
Exit play_new_match(const Call& call);
Exit play_file(const Call& call);
Exit play_latest(const Call& call);

}  // namespace tavli::app
