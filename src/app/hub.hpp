#pragma once

#include "app/call.hpp"

namespace tavli::app {

/// Plays 10x10 draughts for another program, over version 2 of the Hub protocol.
Exit speak_hub(const Call& call);

}  // namespace tavli::app
