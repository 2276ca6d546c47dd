#include "app/language.hpp"

#include <cstdlib>
#include <initializer_list>
#include <sstream>
#include <string>

#include "app/settings.hpp"
#include "core/unicode.hpp"
#include "text/common.hpp"

namespace tavli::app {
namespace {

/// The value of the first of these variables that has one.
std::string first_variable(std::initializer_list<const char*> names) {
  for (const char* name : names) {
    const char* value = std::getenv(name);
    if (value != nullptr && *value != '\0') return value;
  }
  return {};
}

std::optional<text::Language> language_of_environment() {
  std::istringstream locales(first_variable({"LC_ALL", "LC_MESSAGES", "LANG"}) + ':' +
                             first_variable({"LANGUAGE"}));
  for (std::string locale; std::getline(locales, locale, ':');) {
    const auto language = text::language_of(locale.substr(0, locale.find_first_of("_.@")));
    if (language) return language;
  }
  return std::nullopt;
}

}  // namespace

bool locale_is_utf8() {
  std::string locale = first_variable({"LC_ALL", "LC_CTYPE", "LANG"});
  std::erase(locale, '-');
  return lower_case(locale).find("utf8") != std::string::npos;
}

text::Language choose_language(const Arguments& arguments) {
  if (arguments.has(Option::ascii)) return text::Language::english;
  const auto asked = text::language_of(arguments.text(Option::lang).value_or(""));
  if (asked) return *asked;
  if (!locale_is_utf8()) return text::Language::english;
  if (const auto saved = load_settings().language) return *saved;
  return language_of_environment().value_or(text::Language::english);
}

}  // namespace tavli::app
