#pragma once

#include "train/call.hpp"

namespace tavli::train {

/// Holds the chances that a review shows against the results of self-play.
Command calibrate_command();

}  // namespace tavli::train
