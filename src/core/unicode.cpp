#include "core/unicode.hpp"

#include <array>
#include <bit>

#include "core/ascii.hpp"

namespace tavli {

Decoded decode_first(std::string_view utf8) {
  const auto lead = static_cast<unsigned char>(utf8.front());
  if (lead < 0x80) return {Decoded::Status::valid, lead, 1};

  const auto length = static_cast<std::size_t>(std::countl_one(lead));
  if (length < 2 || length > 4) return {Decoded::Status::invalid};
  char32_t character = lead & (0x7FU >> length);
  for (std::size_t i = 1; i < length; ++i) {
    if (i == utf8.size()) return {Decoded::Status::cut_short};
    const auto byte = static_cast<unsigned char>(utf8[i]);
    if ((byte & 0xC0) != 0x80) return {Decoded::Status::invalid};
    character = character << 6 | (byte & 0x3FU);
  }

  constexpr std::array<char32_t, 5> smallest_of_length{0, 0, 0x80, 0x800, 0x10000};
  const bool surrogate = character >= 0xD800 && character <= 0xDFFF;
  if (character < smallest_of_length[length] || character > 0x10FFFF || surrogate) {
    return {Decoded::Status::invalid};
  }
  return {Decoded::Status::valid, character, length};
}

std::u32string to_utf32(std::string_view utf8) {
  std::u32string text;
  while (!utf8.empty()) {
    const Decoded decoded = decode_first(utf8);
    text += decoded.character;
    utf8.remove_prefix(decoded.length);
  }
  return text;
}

std::string to_utf8(char32_t character) {
  if (character < 0x80) return {static_cast<char>(character)};
  const std::size_t length = character < 0x800 ? 2 : character < 0x10000 ? 3 : 4;
  std::string bytes(length, '\0');
  for (std::size_t i = length - 1; i > 0; --i, character >>= 6) {
    bytes[i] = static_cast<char>(0x80 | (character & 0x3F));
  }
  bytes[0] = static_cast<char>(0xFF00U >> length | character);
  return bytes;
}

std::string to_utf8(std::u32string_view text) {
  std::string utf8;
  for (const char32_t character : text) utf8 += to_utf8(character);
  return utf8;
}

bool is_control(char32_t character) {
  const auto within = [character](char32_t first, char32_t last) {
    return character >= first && character <= last;
  };
  return character < 0x20 || within(0x7F, 0x9F) || within(0x200E, 0x200F) ||
         within(0x2028, 0x202E) || within(0x2066, 0x2069) || character == 0xFEFF;
}

std::string plain_text(std::string_view untrusted) {
  std::string text;
  for (const char32_t character : to_utf32(untrusted)) {
    text += to_utf8(is_control(character) ? U' ' : character);
  }
  return text;
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n";
  const std::size_t first = text.find_first_not_of(blanks);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) letter = lowered(letter);
  return lower;
}

}  // namespace tavli
