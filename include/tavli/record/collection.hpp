#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <tavli/core/game.hpp>
#include <tavli/core/variant.hpp>
#include <tavli/record/record.hpp>

namespace tavli::record {

struct Replay;

/// Why a file or one of its games was refused, or what to warn of in a game that was read.
struct Fault {
  enum class Cause : std::uint8_t {
    not_text,
    no_games,
    too_large,      ///< The `limit` is in megabytes.
    too_deep,       ///< Variations nest more than `limit` deep.
    too_long,       ///< A game has more than `limit` moves and comments.
    too_many_tags,  ///< A game has more than `limit`.
    broken_tag,
    unclosed_comment,
    unclosed_variation,
    unexpected_text,    ///< `detail` is neither a move nor a mark.
    newer_format,       ///< The file is of version `detail`.
    unsupported_rules,  ///< `detail` is a word such as "frisian", or else the file's own name for
                        ///< them.
    bad_tag,            ///< `detail` is the tag and its value.
    bad_position,       ///< See `because`.
    illegal_move,       ///< See `because`.
    ambiguous_move,     ///< The game replays whichever of `because` was meant.
    setup_in_game,      ///< No longer given: a position may be replaced after play has begun.
    cut_short,          ///< A saved match stops within a game, or before `limit` games.
    not_a_match,        ///< The file holds games, but no saved match.

    unknown_encoding,  ///< The system knows none by the name `detail`.
    wrong_encoding,    ///< A line is not in the encoding `detail`.

    // Warnings.
    skipped_tag,        ///< `detail` makes no sense as a tag.
    repeated_tag,       ///< `detail` gives way to an earlier tag of its name.
    words_as_comment,   ///< `detail` stands outside braces, and is kept as a comment.
    skipped_line,       ///< `detail` is in no game, and is not plainly a title.
    open_comment,       ///< The comment `detail` has a second "{", so it may have swallowed moves.
    other_result,       ///< The moves end with `detail`, and the Result tag says otherwise.
    overruled_result,   ///< The result is written as `detail`, and the board says otherwise.
    unsure_encoding,    ///< A line was read in the encoding `detail`, and another fits as well.
    misplaced_tag,      ///< `detail` stands among the moves, and is skipped.
    other_starter,      ///< The first move is not by the side that the tags let start.
    impossible_draw,    ///< The result is a draw, under rules that have none.
    misspelt_position,  ///< The tag `detail` holds a position but is not called FEN, and is
                        ///< skipped.
    misnumbered,        ///< The number `detail` does not follow from the moves before it.
  };

  Cause cause{};
  std::size_t line = 0;  ///< From 1; 0 if it concerns the whole file.
  std::size_t game = 0;  ///< From 1, as people count; 0 if it concerns the whole file.
  std::string move;      ///< With its number: "12... 19x28".
  std::string detail;
  std::optional<Reason> because;
  /// The rules that were assumed, if the game names none.
  const Variant* assumed_rules = nullptr;
  std::size_t limit = 0;
  /// The game up to a refused move, if it has turns before that.
  std::shared_ptr<const Replay> legal_part;
};

/// A game with its tags: a record played through under its rules.
struct Replay {
  Record record;  ///< As it was read.
  const Variant* variant = nullptr;
  /// Whether the rules were worked out from the moves, as nobody named them.
  bool assumed = false;
  Game game;  ///< With its variations and notes.
  /// What the board says, or else what the record does. Clear it if you change how the game ends.
  Verdict verdict{};
  /// What was passed over or guessed at in reading it.
  std::vector<Fault> warnings;
};

/// The moves, notes and variations of a tree, as Tavli writes them.
std::vector<Item> items_of(const GameTree& tree, const Variant& variant);
/// The record's tags and the game's tree, with the rules, position and result as Tavli writes them.
/// The result is the verdict or, if that is unknown, how the main line ends. A game with a
/// conclusion ends where it stands.
Record written(const Replay& replay);
/// The same, but with the record's items in place of the game's tree.
Record tidied(const Replay& replay);

/// The games of one file. Each is read when it is asked for, so a bad one spoils no other.
/// Copies share the text, and threads may share a collection.
class Collection {
 public:
  /// Takes a file's bytes in any usual encoding. A name in `rules` overrides what the games say.
  static Result<Collection> read(std::string bytes, Variants variants, std::string_view rules = {});
  /// The same for bytes in an encoding that iconv knows by that name, unless the name is empty.
  static Result<Collection> read(std::string bytes, Variants variants, std::string_view rules,
                                 std::string_view encoding);

  std::size_t size() const;
  /// Indices count from 0. One past the end throws std::out_of_range.
  Result<Record> record(std::size_t index) const;
  Result<Replay> replay(std::size_t index) const;
  /// The record or, if its moves cannot be read, its tags alone.
  Record readable_part(std::size_t index) const;

 private:
  struct Contents;

  explicit Collection(std::shared_ptr<const Contents> contents);

  std::shared_ptr<const Contents> contents_;
};

}  // namespace tavli::record
