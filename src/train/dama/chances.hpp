#pragma once

#include "train/call.hpp"

namespace tavli::train::dama {

/// Finds the calibration under which the search's values best foretell the results of self-play.
Command chances_command();

}  // namespace tavli::train::dama
