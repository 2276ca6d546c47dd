#pragma once

#include <string_view>

#include <tavli/core/variant.hpp>

// What the parsers promise for any input at all. A broken promise throws std::logic_error.
namespace tavli::test {

Variants both_games();

/// A file is refused in plain words, or its games come out the same when written and read again.
void try_record(std::string_view bytes);
/// Under every variant, a position is refused in plain words, or reads back as it is printed.
void try_position(std::string_view text);
/// The first byte picks a variant, the second a moment in a game, the third a roll. The rest is
/// refused in plain words, or means legal turns that read back as they are printed.
void try_move(std::string_view bytes);

}  // namespace tavli::test
