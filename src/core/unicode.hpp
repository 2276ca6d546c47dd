#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace tavli {

inline constexpr char32_t replacement_character = U'\uFFFD';

struct Decoded {
  enum class Status : std::uint8_t { valid, invalid, cut_short };

  Status status{};
  char32_t character = replacement_character;
  std::size_t length = 1;  ///< Bytes used. A bad sequence uses one, so that nothing is swallowed.
};

/// The first character of UTF-8 text that is not empty.
Decoded decode_first(std::string_view utf8);

/// Bad bytes become replacement characters.
std::u32string to_utf32(std::string_view utf8);
std::string to_utf8(char32_t character);
std::string to_utf8(std::u32string_view text);

/// Whether a character could steer a terminal, break a line or reorder the text around it.
bool is_control(char32_t character);

/// Outside text made safe to show or save: valid UTF-8, with a space for each control character.
std::string plain_text(std::string_view untrusted);

/// Without capitals, accents and spare spaces, to compare and search: "Ελένη" is as "ΕΛΕΝΗ".
std::string folded(std::string_view text);

std::string_view trimmed(std::string_view text);
/// Only A to Z are changed.
std::string lower_case(std::string_view text);

/// The small Latin letter on the key that typed a character, under a Latin or a Greek layout.
char32_t on_latin_key(char32_t typed);
std::string on_latin_keys(std::string_view typed);

}  // namespace tavli
