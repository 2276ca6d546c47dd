#pragma once

#include <string_view>

#include "core/both.hpp"
#include "record/tags.hpp"

namespace tavli::store {

// The tags of a single game, and those that only a saved match has.
namespace tag {
using namespace record::tag;
inline constexpr std::string_view games = "MatchGames";
inline constexpr std::string_view length = "MatchLength";
inline constexpr std::string_view state = "MatchState";
inline constexpr std::string_view first_player = "FirstPlayer";
inline constexpr std::string_view dice = "Dice";
inline constexpr std::string_view seed = "Seed";
inline constexpr std::string_view roll_off = "RollOff";
inline constexpr std::string_view next_rolls = "NextRolls";
inline constexpr std::string_view undone = "Undone";
inline constexpr BySide<std::string_view> level{{"WhiteLevel", "BlackLevel"}};
inline constexpr BySide<std::string_view> taken_back{{"WhiteTakenBack", "BlackTakenBack"}};
}  // namespace tag

inline constexpr BySide<std::string_view> colours{{"white", "black"}};

}  // namespace tavli::store
