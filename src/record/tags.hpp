#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <tavli/record/collection.hpp>

#include "core/both.hpp"
#include "record/results.hpp"

// What the tags of a single game mean.
namespace tavli::record {

namespace tag {
inline constexpr std::string_view event = "Event";
inline constexpr std::string_view date = "Date";
inline constexpr BySide<std::string_view> player{{"White", "Black"}};
inline constexpr std::string_view result = "Result";
inline constexpr std::string_view result_format = "ResultFormat";
inline constexpr std::string_view game_type = "GameType";
inline constexpr std::string_view variant = "Variant";
inline constexpr std::string_view position = "FEN";
inline constexpr std::string_view turn_count = "PlyCount";
inline constexpr std::string_view format = "TavliFormat";
inline constexpr std::string_view games = "MatchGames";
inline constexpr std::string_view rules = "TavliRules";
}  // namespace tag

/// A file takes a higher version only if an older Tavli would misread it.
inline constexpr int format_version = 1;
inline constexpr int newest_format = 2;

/// The tag with a capital to its name, and plain spaces and dashes in a value that has a meaning.
Tag normal_tag(Tag tag);
/// Turns the tags "P1", "P2" and "Red" into those of the colours that they stand for.
void name_players(Record& record);

/// Whether the value is one of the ways of saying that it is not known.
bool is_unknown(std::string_view value);
/// Null or empty if the tag is missing or its value is not known.
const Tag* known_tag(const Record& record, std::string_view name);
std::string known_value(const Record& record, std::string_view name);
Fault bad_tag(const Tag& tag);

/// A game's row in a list. What the file leaves out, or gives as "?", is empty.
struct Heading {
  BySide<std::string> players;
  std::string event;
  std::string date;
  std::string result;  ///< As it is written, such as "2-0".
};

Heading heading_of(const Record& record);
/// Takes microseconds: it does not play the moves.
Heading heading_of(const Collection& games, std::size_t index);

/// Refuses the format tag of a newer Tavli.
std::optional<Fault> check_version(const Tag& format);

/// The variant that the tags name, or null if they name none.
Result<const Variant*, Fault> declared_variant(const Record& record, Variants variants);
/// Makes the tags name that variant and no other.
void declare_variant(Record& record, const Variant& variant);

/// The side that starts, if the tags tell.
std::optional<Side> declared_starter(const Record& record);
/// The side whose moves are numbered "1.".
Side starting_side(const Variant& variant);

/// "12... 6-5: 24/18 18/13".
std::string move_text(const Item& move, std::optional<MoveNumber> number);

}  // namespace tavli::record
