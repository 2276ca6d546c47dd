#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <tavli/record/collection.hpp>

namespace tavli::record {

struct Text {
  std::string utf8;            ///< With "\n" between lines.
  std::optional<Fault> doubt;  ///< A warning, if the bytes are as good in another encoding.
};

/// Without the name of an encoding it tells apart UTF-8, UTF-16, and the Western, Greek and
/// Cyrillic Windows code pages.
Result<Text, Fault> decode(std::string bytes, std::string_view encoding);
/// Nothing if they are not text.
std::optional<std::string> decode(std::string bytes);

}  // namespace tavli::record
