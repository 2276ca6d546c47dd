#pragma once

#include "app/call.hpp"

namespace tavli::app {

/// Prints the man page or a shell's completions, made from the command and option tables.
Exit print_generated(const Call& call);

}  // namespace tavli::app
