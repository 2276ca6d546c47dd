#pragma once

#include <string>

#include <tavli/record/collection.hpp>

#include "store/failure.hpp"
#include "text/message.hpp"

namespace tavli::text::record {

/// "line 12, game 2, move 7... 19x28: " and the cause.
std::string explain(Language language, const tavli::record::Fault& fault);
/// The same for a file, with its name.
std::string explain(Language language, const store::Failure& failure);

/// Says that these rules were assumed, as the file names none.
std::string assumed_rules(Language language, const Variant& variant);

}  // namespace tavli::text::record
