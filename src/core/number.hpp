#pragma once

#include <charconv>
#include <concepts>
#include <optional>
#include <string_view>

namespace tavli {

/// The whole of the text as a decimal number, if it is one and fits the type.
template <std::integral Number>
std::optional<Number> read_number(std::string_view text) {
  Number value{};
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  if (error != std::errc{} || stop != end) return std::nullopt;
  return value;
}

}  // namespace tavli
