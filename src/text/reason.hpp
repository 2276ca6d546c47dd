#pragma once

#include <string>

#include <tavli/core/result.hpp>

#include "text/message.hpp"

namespace tavli::text {

/// Words a reason from the rules library, or what went wrong with a file.
std::string explain(Language language, const Reason& reason);

}  // namespace tavli::text
