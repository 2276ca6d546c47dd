#pragma once

#include <string>
#include <string_view>

#include <tavli/dama/dama.hpp>

#include "text/message.hpp"

namespace tavli::text::dama {

std::string explain(Language language, const tavli::dama::Refusal& refusal);
/// One line on a rule set, by its name. Empty for an unknown one.
std::string describe_rules(Language language, std::string_view rules);

}  // namespace tavli::text::dama
