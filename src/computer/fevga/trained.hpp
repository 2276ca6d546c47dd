#pragma once

#include "computer/fevga/network.hpp"
#include "fevga/rules.hpp"

namespace tavli::computer::fevga {

/// The embedded network for those rules, or for the nearest that have one. It is decoded on first
/// use, and then shared by every player and thread.
std::shared_ptr<const Network> trained_network(const Rules& rules);

}  // namespace tavli::computer::fevga
