#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

namespace tavli::record {

enum class Notation : std::uint8_t { numeric, algebraic, dice };

/// Text beside a game that is not plainly a title, and so must be kept or reported.
struct Margin {
  enum class Kind : std::uint8_t { comments, words, skipped_line };

  Kind kind{};
  std::string_view text;
  std::size_t line = 0;
};

/// The part of a file that holds one game.
struct GameText {
  std::string_view text;
  std::size_t line = 0;
  /// That of its first move. A game with none takes that of the file.
  Notation notation{};
  std::vector<Margin> margins;
};

/// Finds where each game begins and ends, however badly it is written. Only titles are left out.
std::vector<GameText> split_games(std::string_view text);

Notation notation_of_position(std::string_view text);

}  // namespace tavli::record
