#pragma once

#include <string>
#include <string_view>

#include "core/match.hpp"
#include "core/random.hpp"
#include "record/sample.hpp"
#include "store/match_format.hpp"
#include "support/files.hpp"

namespace tavli::test {

inline Match new_match(std::string_view rules) {
  return Match({.variant = &variant_called(rules), .seed = Seed{7}});
}

inline void play(Match& match, std::string_view move) {
  match.play(value_of(read_turn(*match.game().state(), move, match.roll_in_hand())));
}

inline Turn random_turn(const Match& match, Random& random) {
  const auto turns = match.game().state()->turns(match.roll_in_hand());
  return turns[random.below(turns.size())];
}

inline std::string match_text(const Match& match, std::string_view date) {
  return store::MatchWriter().text(match, {std::string(date)});
}

inline Match match_in(std::string_view text) {
  return value_of(store::read_match(Sample(text).games()));
}

/// A save of that format. These files never change: every later version must open them.
inline std::string frozen(const std::string& game, int format = 1) {
  return contents_of(test_file("store/files/" + game + "_" + std::to_string(format) + ".pdn"));
}

}  // namespace tavli::test
