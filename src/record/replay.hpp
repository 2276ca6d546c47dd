#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include <tavli/record/collection.hpp>

namespace tavli::record {

/// Where a record stopped making sense under some rules.
struct Halt {
  Fault fault;
  std::optional<Game> so_far;  ///< Nothing if the starting position was refused.
  const Item* move = nullptr;  ///< The one that was refused, if any.

  std::size_t turns() const { return so_far ? so_far->turns().size() : 0; }
};

/// The moves and set-ups outside variations.
std::vector<const Item*> main_line(const Record& record);

/// Plays the main line. Variations are other people's thoughts, and are not judged.
Result<Game, Halt> play_record(const Record& record, const Variant& variant);

}  // namespace tavli::record
