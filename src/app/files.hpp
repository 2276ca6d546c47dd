#pragma once

#include <tavli/record/collection.hpp>

#include "app/invocation.hpp"

// The commands that read whole files of games.
namespace tavli::app {

/// The games of a file, or of standard input for "-", under --rules and --encoding.
record::Collection read_games(const Invocation& call, const std::string& file);

Exit check_file(const Invocation& call);
Exit convert_file(const Invocation& call);

}  // namespace tavli::app
