#pragma once

#include "core/variant_list.hpp"
#include "text/game_words.hpp"
#include "text/refusals.hpp"

// Superseded by GameWords.
namespace tavli::text::dama {

inline std::string describe_rules(Language language, std::string_view rules) {
  return dama_words().rules_summary(language, *find_variant(tavli::dama::variants(), rules));
}

inline std::string diagram(Language language, const State& state) {
  return dama_words().diagram(language, state);
}

}  // namespace tavli::text::dama
