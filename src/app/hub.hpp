#pragma once

#include "app/invocation.hpp"

namespace tavli::app {

/// Plays 10x10 draughts for another program, over version 2 of the Hub protocol.
Exit speak_hub(const Invocation& call);

}  // namespace tavli::app
