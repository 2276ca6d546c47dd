#pragma once

#include <string>
#include <string_view>
#include <vector>

// Text is measured in the columns that it takes on a terminal, never in bytes.
namespace tavli::tui {

/// 0 for accents and control characters, 2 for East Asian letters and emoji, otherwise 1.
int columns_of(char32_t character);
int columns_of(std::string_view text);

/// The text, ending in an ellipsis if it had to be cut.
std::string shortened(std::string_view text, int columns);
/// The same, but it keeps only whole words, since part of a number reads as another number.
std::string shortened_by_words(std::string_view text, int columns);
/// As shortened(), but it keeps the computer's level, and the letters that tell a name from a
/// rival's that begins alike.
std::string shortened_name(std::string_view name, std::string_view rival, int columns);
/// As shortened(), but of two names with a score or a dash between them it keeps some of each.
std::string abridged(std::string_view text, int columns);

/// Breaks at line feeds and spaces, and inside a word only when it is longer than a line.
/// A line that is indented by two goes on so.
std::vector<std::string> wrapped(std::string_view text, int columns);
/// The same, but breaks after a comma or a colon where that takes no more lines.
std::vector<std::string> wrapped_by_clause(std::string_view text, int columns);

/// Removes the last character with its accents, if there is one.
void drop_last_character(std::string& text);

}  // namespace tavli::tui
