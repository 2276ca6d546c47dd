#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

namespace tavli::record {

enum class Notation : std::uint8_t { numeric, algebraic, dice };

/// The part of a file that holds one game.
struct Passage {
  std::string_view text;
  std::size_t line = 0;
  /// That of its first move. A game with none takes that of the file.
  Notation notation{};
};

/// Finds where each game begins and ends, however badly it is written, and leaves out titles.
std::vector<Passage> split_games(std::string_view text);

Notation notation_of_position(std::string_view text);

}  // namespace tavli::record
