#pragma once

#include <cstdint>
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
/// Whose numbers the points are told in.
enum class Numbers : std::uint8_t { movers, opponents };
std::string explain(Language language, const tavli::fevga::Refusal& refusal, Numbers numbers = {});
}  // namespace fevga

}  // namespace tavli::text
