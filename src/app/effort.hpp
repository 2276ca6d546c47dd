#pragma once

#include "core/match.hpp"
#include "core/opponent.hpp"

namespace tavli::app {

/// A level with every core to think on, and a variety that has nothing to do with the dice.
inline Effort full_effort(Level level) {
  return {.level = level, .threads = cores(), .variety = static_cast<std::uint64_t>(fresh_seed())};
}

}  // namespace tavli::app
