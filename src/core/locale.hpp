#pragma once

#include <cstdlib>
#include <initializer_list>
#include <sstream>
#include <string>
#include <vector>

#include "core/unicode.hpp"

// What the environment asks for, whether or not that locale is installed.
namespace tavli {

/// The value of the first of these variables that has one.
inline std::string first_variable(std::initializer_list<const char*> names) {
  for (const char* name : names) {
    const char* value = std::getenv(name);
    if (value != nullptr && *value != '\0') return value;
  }
  return {};
}

inline bool locale_is_utf8() {
  std::string locale = first_variable({"LC_ALL", "LC_CTYPE", "LANG"});
  std::erase(locale, '-');
  return lower_case(locale).find("utf8") != std::string::npos;
}

/// Codes such as "el", the most wanted first. As in gettext, LANGUAGE comes before the locale.
inline std::vector<std::string> wanted_languages() {
  std::istringstream locales(first_variable({"LANGUAGE"}) + ':' +
                             first_variable({"LC_ALL", "LC_MESSAGES", "LANG"}));
  std::vector<std::string> codes;
  for (std::string locale; std::getline(locales, locale, ':');) {
    codes.push_back(locale.substr(0, locale.find_first_of("_.@")));
  }
  return codes;
}

}  // namespace tavli
