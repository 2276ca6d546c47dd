#pragma once

#include <string>
#include <string_view>

#include <tavli/fevga/fevga.hpp>

#include "text/message.hpp"

namespace tavli::text::fevga {

std::string explain(Language language, const tavli::fevga::Refusal& refusal);
/// One line on a rule set, by its name. Empty for an unknown one.
std::string describe_rules(Language language, std::string_view rules);
/// What players call the roll, such as ντόρτια. Empty if it has no name.
std::string roll_name(Language language, Roll roll);

}  // namespace tavli::text::fevga
