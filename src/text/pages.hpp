#pragma once

#include <initializer_list>

#include "text/game_words.hpp"

// The illustrated rules behind each game's GameWords.
namespace tavli::text {

inline std::string paragraphs(std::initializer_list<std::string> parts) {
  std::string words;
  for (const std::string& part : parts) words.append(words.empty() ? "" : "\n\n").append(part);
  return words;
}

namespace dama {
std::vector<RulePage> rule_pages(Language language, const Variant& variant);
Diagram house_rule_diagram(const Variant& variant, std::string_view key);
}  // namespace dama

namespace fevga {
std::vector<RulePage> rule_pages(Language language, const Variant& variant);
Diagram house_rule_diagram(const Variant& variant, std::string_view key);
}  // namespace fevga

}  // namespace tavli::text
