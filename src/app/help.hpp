#pragma once

#include <string>

#include "app/commands.hpp"

namespace tavli::app {

/// The text of --help, made from the command and option tables and the catalog.
std::string help_text(text::Language language, const Command& command);

}  // namespace tavli::app
