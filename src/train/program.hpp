#pragma once

#include <iosfwd>
#include <span>
#include <string>

namespace tavli::train {

/// Runs one command and returns the exit code. `words` are those after the program's name.
int run_program(std::span<const std::string> words, std::ostream& out, std::ostream& err);

}  // namespace tavli::train
