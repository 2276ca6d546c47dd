#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <tavli/record/collection.hpp>

namespace tavli::record {

/// A file's bytes as UTF-8 with "\n" between lines. Without the name of an encoding it tells apart
/// UTF-8, UTF-16, and the Western, Greek and Cyrillic Windows code pages.
Result<std::string, Fault> decode(std::string bytes, std::string_view encoding);
/// Nothing if they are not text.
std::optional<std::string> decode(std::string bytes);

}  // namespace tavli::record
