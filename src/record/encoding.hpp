#pragma once

#include <optional>
#include <string>

namespace tavli::record {

/// A file's bytes as UTF-8 with "\n" between lines, or nothing if they are not text.
/// It knows UTF-8, UTF-16, Latin-1 and the Western, Greek and Cyrillic Windows code pages.
std::optional<std::string> decode(std::string bytes);

}  // namespace tavli::record
