#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace tavli {

enum class Language : std::uint8_t { english, greek };

constexpr std::string_view code_of(Language language) {
  return language == Language::greek ? "el" : "en";
}

constexpr std::optional<Language> language_of(std::string_view code) {
  for (const Language language : {Language::english, Language::greek}) {
    if (code == code_of(language)) return language;
  }
  return std::nullopt;
}

}  // namespace tavli
