#pragma once

#include "core/variant_list.hpp"
#include "text/game_words.hpp"
#include "text/refusals.hpp"

// Superseded by GameWords.
namespace tavli::text::fevga {

inline std::string describe_rules(Language language, std::string_view rules) {
  return fevga_words().rules_summary(language, *find_variant(tavli::fevga::variants(), rules));
}

inline std::string diagram(Language language, const State& state) {
  return fevga_words().diagram(language, state);
}

inline std::string roll_name(Language language, Roll roll) {
  return fevga_words().detail(language, *tavli::fevga::variants()[0]->start({}), {roll});
}

}  // namespace tavli::text::fevga
