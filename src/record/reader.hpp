#pragma once

#include <tavli/record/collection.hpp>

#include "record/splitter.hpp"

namespace tavli::record {

/// Reads one game's tags and items. Moves are respelt in the standard way, but not judged.
Result<Record, Fault> read_record(const Passage& passage);

/// Each character as the ASCII one that it stands for.
std::string as_ascii(std::string_view text);
/// Outside text as a record holds it: plain, on one line, with single spaces.
std::string one_line(std::string_view untrusted);
/// The same, cut to a length that a message can quote.
std::string shortened(std::string_view untrusted);

}  // namespace tavli::record
