#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include <tavli/record/collection.hpp>

namespace tavli::record {

/// Where a record stopped making sense under some rules.
struct Halt {
  Fault fault;
  std::size_t turns = 0;       ///< Those that were legal.
  StatePtr state;              ///< Null if the starting position was refused.
  const Item* move = nullptr;  ///< The one that was refused, if any.
};

/// The moves and set-ups outside variations.
std::vector<const Item*> main_line(const Record& record);

/// Plays the main line. Variations are other people's thoughts, and are not judged.
Result<Game, Halt> play_record(const Record& record, const Variant& variant);

}  // namespace tavli::record
