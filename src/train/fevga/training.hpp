#pragma once

#include "train/call.hpp"

namespace tavli::train::fevga {

/// `tavli-train fevga`, which trains a network by self-play.
Command training_command();

}  // namespace tavli::train::fevga
