#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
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

// What the environment asks for, whether or not that locale is installed.

/// The value of the first of these variables that has one.
std::string first_variable(std::initializer_list<const char*> names);
bool locale_is_utf8();
/// As in gettext, LANGUAGE comes before the locale. English if neither names one of ours.
Language wanted_language();

}  // namespace tavli
