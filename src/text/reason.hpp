#pragma once

#include <string>

#include <tavli/core/result.hpp>

#include "text/message.hpp"

namespace tavli::text {

/// Words a reason from any part of the rules library.
std::string explain(Language language, const Reason& reason);

}  // namespace tavli::text
