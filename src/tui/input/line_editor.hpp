#pragma once

#include <string>

#include "core/unicode.hpp"
#include "tui/draw/columns.hpp"
#include "tui/input/event.hpp"

namespace tavli::tui {

/// Adds typed or pasted characters to a line, up to a width, and takes them off with Backspace.
inline void edit_line(std::string& line, const Event& event, int most_columns) {
  std::u32string added;
  if (const auto* typed = std::get_if<Typed>(&event)) added = typed->character;
  if (const auto* pasted = std::get_if<Pasted>(&event)) added = to_utf32(trimmed(pasted->text));
  if (is(event, Key::backspace)) drop_last_character(line);
  for (const char32_t character : added) {
    // Accents take no columns, so bytes need a limit too.
    const bool has_room = columns_of(line) + columns_of(character) <= most_columns &&
                          std::ssize(line) < 4 * most_columns;
    if (!has_room) break;
    line += plain_text(to_utf8(character));
  }
}

}  // namespace tavli::tui
