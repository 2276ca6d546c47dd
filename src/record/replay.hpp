#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include <tavli/record/collection.hpp>

namespace tavli::record {

inline constexpr std::string_view null_move_text = "--";

/// Where a record stopped making sense under some rules.
struct Halt {
  Fault fault;
  std::optional<Game> so_far;  ///< Nothing if the starting position was refused.
  const Item* move = nullptr;  ///< The one that was refused, if any.

  std::size_t turns() const { return so_far ? so_far->turns().size() : 0; }
};

/// The moves and set-ups outside variations.
std::vector<const Item*> main_line(const Record& record);

/// Builds a record's tree. Only its main line must be legal: a variation that breaks the rules is
/// kept as it is written.
Result<Game, Halt> play_record(const Record& record, const Variant& variant);

}  // namespace tavli::record
