#pragma once

#include <cstddef>
#include <optional>

#include "tui/play/table.hpp"

namespace tavli::tui {

/// Picks out the keys that were meant for a person's turn which played itself, so that they do not
/// decide the next player's. They come in runs, which may outlast that turn.
class StrayKeys {
 public:
  /// It must see every input.
  bool takes(const Event& event, const Table& table, control::Time now);

 private:
  control::Time run_ends_;
  /// How many turns there are after the one that Enter last hurried.
  std::optional<std::size_t> hurried_to_;
};

}  // namespace tavli::tui
