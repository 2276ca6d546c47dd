#pragma once

#include <string>
#include <vector>

#include "app/commands.hpp"

namespace tavli::app {

/// The house rules of a game, each with all its values.
std::vector<HouseRule> house_rules_of(const GameEntry& game);

/// The text of --help, made from the command and option tables and the catalog.
std::string help_text(text::Language language, const Command& command);
/// tavli(6), in roff, from the same tables.
std::string man_page();

}  // namespace tavli::app
