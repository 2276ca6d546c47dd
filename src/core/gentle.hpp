#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>

#include "core/opponent.hpp"

// The gentle opponent: one of the levels, with a beginner's lapses. Its rungs run from well below
// level 1 up to level 4.
namespace tavli {

/// "1" to "5" or "gentle", as files and options have it.
std::string level_word(Level level);
std::optional<Level> read_level(std::string_view word);

inline constexpr int first_gentle_rung = 2;
inline constexpr int top_gentle_rung = 11;

/// The highest of the five levels that it is a match for, or else Level::gentle.
Level gentle_level(int rung);
/// `effort.variety` decides the lapses, and `effort.level` is not read.
Turn gentle_turn(Opponent& computer, const Situation& situation, int rung, Effort effort,
                 const std::stop_token& stop);

}  // namespace tavli
