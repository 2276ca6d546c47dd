#include "record/cursor.hpp"

#include <fmt/format.h>

#include "core/scanner.hpp"

namespace tavli::record {

char Cursor::look_alike(std::string_view text) {
  const char32_t character = decode_first(text).character;
  if (std::u32string_view(U"±∓⩲⩱∞").find(character) != std::u32string_view::npos) return '=';
  return character == U'½' ? '~' : plain_sign(character).value_or(foreign);
}

std::size_t Cursor::length_of_first(std::string_view text) { return decode_first(text).length; }

std::string as_ascii(std::string_view text) {
  std::string ascii;
  for (Cursor cursor(text); !cursor.at_end(); cursor.advance()) {
    ascii += Cursor::is_blank(cursor.peek()) ? ' ' : cursor.peek();
  }
  return ascii;
}

std::string one_line(std::string_view untrusted) {
  std::string line;
  for (const char c : plain_text(untrusted)) {
    if (c != ' ' || (!line.empty() && line.back() != ' ')) line += c;
  }
  if (line.ends_with(' ')) line.pop_back();
  return line;
}

std::string shortened(std::string_view untrusted) {
  constexpr std::size_t most_characters = 60;
  const std::u32string text = to_utf32(one_line(untrusted.substr(0, 8 * most_characters)));
  // Or a stray control character would be quoted as nothing.
  if (const std::string_view unseen = trimmed(untrusted); text.empty() && !unseen.empty())
    return fmt::format("U+{:04X}", static_cast<std::uint32_t>(decode_first(unseen).character));
  if (text.size() <= most_characters) return to_utf8(text);
  return to_utf8(text.substr(0, most_characters)) + "...";
}

}  // namespace tavli::record
