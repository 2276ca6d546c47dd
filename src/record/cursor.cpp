#include "record/cursor.hpp"

namespace tavli::record {

char Cursor::look_alike(std::string_view text) {
  constexpr std::u32string_view typed = U"\u00A0\u2009\u200B\u202F\u3000\uFEFF‐‑‒–—−“”„×хасе…½";
  constexpr std::string_view meant = "      ------\"\"\"xxace.~";
  static_assert(typed.size() == meant.size());
  const std::size_t found = typed.find(decode_first(text).character);
  return found == std::u32string_view::npos ? foreign : meant[found];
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
  if (text.size() <= most_characters) return to_utf8(text);
  return to_utf8(text.substr(0, most_characters)) + "...";
}

}  // namespace tavli::record
