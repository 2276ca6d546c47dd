#include "core/language.hpp"

#include <cstdlib>

#include "core/ascii.hpp"
#include "core/unicode.hpp"

namespace tavli {

std::string first_variable(std::initializer_list<const char*> names) {
  for (const char* name : names) {
    const char* value = std::getenv(name);
    if (value != nullptr && *value != '\0') return value;
  }
  return {};
}

bool locale_is_utf8() {
  std::string locale = first_variable({"LC_ALL", "LC_CTYPE", "LANG"});
  std::erase(locale, '-');
  return lower_case(locale).find("utf8") != std::string::npos;
}

Language wanted_language() {
  const std::string locales =
      first_variable({"LANGUAGE"}) + ':' + first_variable({"LC_ALL", "LC_MESSAGES", "LANG"});
  for (const std::string_view locale : words_of(locales, ":")) {
    const std::string_view code = locale.substr(0, locale.find_first_of("_.@"));
    if (const auto language = language_of(code)) return *language;
  }
  return Language::english;
}

}  // namespace tavli
