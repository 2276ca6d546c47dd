#pragma once

#include "plain/dialogue.hpp"

namespace tavli::plain {

/// Goes on until the dialogue ends or goes somewhere.
void play_match(Dialogue& dialogue, store::OpenMatch open);

}  // namespace tavli::plain
