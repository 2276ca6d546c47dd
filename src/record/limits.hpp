#pragma once

#include <cstddef>

#include <tavli/record/collection.hpp>

namespace tavli::record {

inline constexpr std::size_t most_megabytes = 256;
inline constexpr std::size_t most_bytes = most_megabytes << 20;
/// Variations within variations.
inline constexpr std::size_t most_depth = 200;
/// The moves, marks and comments of one game.
inline constexpr std::size_t most_items = 100'000;
inline constexpr std::size_t most_tags = 200;

inline Fault past_limit(Fault::Cause cause, std::size_t limit, std::size_t line = 0) {
  return {.cause = cause, .line = line, .limit = limit};
}

}  // namespace tavli::record
