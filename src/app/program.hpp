#pragma once

#include <string>
#include <vector>

#include "app/invocation.hpp"

namespace tavli::app {

/// Checks a command line against the tables and runs its command. `words` are those after the
/// program's name.
Exit run_program(std::vector<std::string> words, const Console& console);

}  // namespace tavli::app
