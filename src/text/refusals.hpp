#pragma once

#include <string>

#include <tavli/dama/dama.hpp>
#include <tavli/fevga/fevga.hpp>

#include "text/message.hpp"

// The words for the rules library's reasons. They are part of the library, whose describe() gives
// their English.
namespace tavli::text {

std::string explain_refusal(Language language, const Reason& reason);

namespace dama {
std::string explain(Language language, const tavli::dama::Refusal& refusal);
}
namespace fevga {
std::string explain(Language language, const tavli::fevga::Refusal& refusal);
}

}  // namespace tavli::text
