#pragma once

#include <string>

#include <tavli/core/state.hpp>

#include "text/message.hpp"

// Boards in plain text, as whole lines.
namespace tavli::text {

namespace dama {
/// Seen from White's side. Where squares go by number, a map of them stands beside it.
std::string diagram(Language language, const State& state);
}  // namespace dama

namespace fevga {
/// With the points numbered for the side to move.
std::string diagram(Language language, const State& state);
}  // namespace fevga

}  // namespace tavli::text
