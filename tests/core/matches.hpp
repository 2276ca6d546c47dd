#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <tavli/dama/dama.hpp>
#include <tavli/fevga/fevga.hpp>

#include "core/match.hpp"
#include "core/variant_list.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

namespace tavli::test {

inline const Variant& variant_named(std::string_view rules) {
  const Variant* found = find_variant(dama::variants(), rules);
  return *(found != nullptr ? found : find_variant(fevga::variants(), rules));
}

inline StatePtr position_in(std::string_view rules, std::string_view text) {
  return *variant_named(rules).read_position(text);
}

inline MatchSetup setup_of(std::string_view rules, std::uint64_t seed = 1) {
  return {.variant = &variant_named(rules), .seed = Seed{seed}};
}

/// Plays moves that are separated by commas.
inline void play_moves(Match& match, std::string_view moves) {
  for (const std::string& move : split(moves, ',')) {
    const auto turn = read_turn(*match.game().state(), move, match.roll_in_hand());
    REQUIRE(turn);
    match.play(*turn);
  }
}

inline void play_any(Match& match, int turns) {
  for (; turns > 0; --turns) match.play(match.game().state()->turns(match.roll_in_hand()).front());
}

/// "6-5", or nothing.
inline std::string roll_of(const Match& match) {
  const auto roll = match.roll_in_hand();
  return roll ? to_text(*roll) : "";
}

}  // namespace tavli::test
