#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <tavli/core/game_tree.hpp>

namespace tavli::record {

struct Tag {
  std::string name;
  std::string value;
  std::size_t line = 0;
};

using tavli::MoveNumber;

/// One thing written after a game's tags. A variation stands between an `open` and a `close`.
struct Item {
  enum class Kind : std::uint8_t {
    move,      ///< "32-28" or "24/18 18/13", without its number. A null move is "--".
    strength,  ///< "!" or "?!", on the move before it.
    glyph,     ///< "$14".
    comment,
    setup,  ///< A position that replaces the one on the board.
    open,
    close,
  };

  Kind kind{};
  std::string text;
  std::optional<Roll> roll;
  std::optional<MoveNumber> number;
  std::size_t line = 0;
};

enum class Verdict : std::uint8_t { unknown, white, black, draw };

/// A game as it is written, whatever its rules. All of its text is UTF-8, free of control
/// characters.
struct Record {
  std::vector<Tag> tags;
  std::vector<Item> items;
  /// The result that ends the moves, such as "1-0", if there is one.
  std::string ending;
  std::size_t line = 0;

  /// The first tag of that name, in any case, or null.
  const Tag* find(std::string_view name) const;
  /// Empty if there is no such tag.
  std::string_view value(std::string_view name) const;
  void set(std::string_view name, std::string value);
};

/// The record in the syntax of PDN 3.0, which ends every game with "*" whatever its result.
std::string to_text(const Record& record);

}  // namespace tavli::record
