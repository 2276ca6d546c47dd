#pragma once

#include "train/call.hpp"

namespace tavli::train {

/// Measures one player against another, in pairs of games with the seats swapped.
Command match_command();

}  // namespace tavli::train
