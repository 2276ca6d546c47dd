#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include <tavli/record/collection.hpp>

#include "core/match.hpp"
#include "record/tags.hpp"
#include "store/when.hpp"

// A match as a file: one record a game, with tags of our own for what moves cannot say.
namespace tavli::store {

// The tags of a single game, and those that only a saved match has.
namespace tag {
using namespace record::tag;
inline constexpr std::string_view end_date = "EndDate";
inline constexpr std::string_view end_time = "EndTime";
inline constexpr std::string_view termination = "Termination";
inline constexpr std::string_view length = "MatchLength";
inline constexpr std::string_view state = "MatchState";
inline constexpr std::string_view origin = "MatchOrigin";
inline constexpr std::string_view copy_of = "CopyOf";
inline constexpr std::string_view first_player = "FirstPlayer";
inline constexpr std::string_view dice = "Dice";
inline constexpr std::string_view seed = "Seed";
inline constexpr std::string_view roll_off = "RollOff";
inline constexpr std::string_view next_rolls = "NextRolls";
inline constexpr std::string_view undone = "Undone";
inline constexpr std::string_view draw_rules = "DrawRules";
inline constexpr std::string_view turn_time = "TurnTime";
inline constexpr std::string_view both_clocks = "TimeControl";
inline constexpr BySide<std::string_view> clock{{"TimeControlWhite", "TimeControlBlack"}};
inline constexpr BySide<std::string_view> level{{"WhiteLevel", "BlackLevel"}};
inline constexpr BySide<std::string_view> taken_back{{"WhiteTakenBack", "BlackTakenBack"}};
inline constexpr BySide<std::string_view> points{{"WhiteStartingScore", "BlackStartingScore"}};
inline constexpr BySide<std::string_view> advantage{{"WhiteAdvantage", "BlackAdvantage"}};
inline constexpr BySide<std::string_view> help{{"WhiteHelp", "BlackHelp"}};
inline constexpr BySide<std::string_view> tutor{{"WhiteTutor", "BlackTutor"}};

/// The two tags that say who has a side.
struct Occupant {
  std::string_view name;
  std::string_view level;
};

constexpr Occupant player_of(Side side) { return {player[side], level[side]}; }
/// Who has taken the seat since the last game ended.
constexpr Occupant successor_of(Side side) {
  return side == Side::white ? Occupant{"WhiteNext", "WhiteNextLevel"}
                             : Occupant{"BlackNext", "BlackNextLevel"};
}
}  // namespace tag

// The values of those tags. A pair is in the order of its enum.
namespace spelled {
using Pair = std::array<std::string_view, 2>;
inline constexpr Pair colours{"white", "black"};
inline constexpr Pair dice{"seeded", "manual"};
inline constexpr Pair help{"allowed", "refused"};
inline constexpr Pair tutor{"off", "on"};
inline constexpr Pair origins{"fresh", "branch"};
inline constexpr Pair draw_rules{"current", "1.0"};
inline constexpr std::string_view time_forfeit = "time forfeit";
inline constexpr std::string_view own_event = "Tavli";
inline constexpr std::string_view no_clock = "-";
}  // namespace spelled

/// What a save knows that its match does not.
struct Provenance {
  std::string began;        ///< A day, as in When.
  std::vector<When> ended;  ///< For each game that is over.
  /// The name of the save that this one split from. The games that they share were played once.
  std::string copy_of;
};

/// Prints a match again and again as it is played, at the cost of its last game.
class MatchWriter {
 public:
  std::string text(const Match& match, const Provenance& provenance);

 private:
  /// All that the text of the earlier games depends on.
  struct Basis {
    BySeat<Player> players;
    std::string copy_of;
    int format = 0;

    bool operator==(const Basis&) const = default;
  };
  struct EarlierGame {
    StatePtr end;
    BySeat<std::optional<Player>> former;
    int format = 0;
    std::string text;  ///< Empty until it is printed.
  };

  Basis basis_;
  std::vector<EarlierGame> earlier_;
};

/// One game, with the tags that any program can use.
record::Record game_record(const Match& match, std::size_t round_index, std::string_view date);
/// The rules as version 1.0 named them, when the winner of a roll-off always played its dice.
const Variant& as_named_in_1_0(const Variant& variant);
/// Whether the game has stood in, or been played on from, a draw that version 1.0 did not know.
bool meets_new_draw(const Game& game);
/// Whether a position is set up among its moves.
bool has_setups(const Game& game);

/// Whether the file claims to be one saved match, whole or not.
bool is_saved_match(const record::Collection& games);
Result<Match> read_match(const record::Collection& games);
Result<Round> read_last_round(const record::Collection& games);
/// From the tags of the last game, which is played under `declared`. It has no position.
Result<MatchSetup, record::Fault> read_setup(const record::Record& game, const Variant& declared);
/// Round::former, for a finished game of a match that now has that set-up.
BySeat<std::optional<Player>> read_former(const record::Record& game, const MatchSetup& setup);
Seat white_seat(const record::Record& game);
When end_of(const record::Record& game);

}  // namespace tavli::store
