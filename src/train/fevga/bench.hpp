#pragma once

#include "train/call.hpp"

namespace tavli::train::fevga {

/// `tavli-train fevga-bench`, which times the network.
Command bench_command();

}  // namespace tavli::train::fevga
