#pragma once

#include "app/invocation.hpp"

namespace tavli::app {

/// Prints the man page or a shell's completions, made from the command and option tables.
Exit print_generated(const Invocation& call);

}  // namespace tavli::app
