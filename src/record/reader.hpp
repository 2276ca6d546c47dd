#pragma once

#include <tavli/record/collection.hpp>

#include "record/splitter.hpp"

namespace tavli::record {

struct Reading {
  Record record;
  std::vector<Fault> warnings;
};

/// Reads one game's tags and items. Moves are respelt in the standard way, but not judged.
Result<Reading, Fault> read_record(const GameText& game);
/// As many tags as stand before its moves or its first fault.
Record read_tags(const GameText& game);

}  // namespace tavli::record
