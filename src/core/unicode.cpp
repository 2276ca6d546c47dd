#include "core/unicode.hpp"

#include <array>
#include <bit>

#include "core/ascii.hpp"

namespace tavli {
namespace {

struct LetterForms {
  char32_t letter;
  std::u32string_view ranges;  ///< The first and last character of each, and a space.
};

// The C library takes accents off only in some locales, and names must match alike in all.
constexpr auto letter_forms = std::to_array<LetterForms>({
    {U'a', U"ÀÅ àå Āą Ạặ"},
    {U'c', U"ÇÇ çç Ćč"},
    {U'd', U"Ďđ"},
    {U'e', U"ÈË èë Ēě Ẹệ"},
    {U'g', U"Ĝģ"},
    {U'h', U"Ĥħ"},
    {U'i', U"ÌÏ ìï Ĩı Ỉị"},
    {U'j', U"Ĵĵ"},
    {U'k', U"Ķķ"},
    {U'l', U"Ĺł"},
    {U'n', U"ÑÑ ññ Ńň"},
    {U'o', U"ÒÖ ØØ òö øø Ōő Ơơ Ọợ"},
    {U'r', U"Ŕř"},
    {U's', U"Śš Șș"},
    {U't', U"Ţŧ Țț"},
    {U'u', U"ÙÜ ùü Ũų Ưư Ụự"},
    {U'w', U"Ŵŵ"},
    {U'y', U"ÝÝ ýý ÿÿ ŶŸ Ỳỹ"},
    {U'z', U"Źž"},
    {U'æ', U"ÆÆ"},
    {U'ð', U"ÐÐ"},
    {U'þ', U"ÞÞ"},
    {U'ĳ', U"ĲĲ"},
    {U'ŋ', U"ŊŊ"},
    {U'œ', U"ŒŒ"},
    {U'α', U"ΆΆ άά ἀἏ ὰ\u1F71 ᾀᾏ ᾰᾼ"},
    {U'ε', U"ΈΈ έέ ἐἝ ὲ\u1F73 Ὲ\u1FC9"},
    {U'η', U"ΉΉ ήή ἠἯ ὴ\u1F75 ᾐᾟ ῂῇ Ὴῌ"},
    {U'ι', U"ΊΊ ΐΐ ΪΪ ίί ϊϊ ἰἿ ὶ\u1F77 ῐ\u1FDB"},
    {U'ο', U"ΌΌ όό ὀὍ ὸ\u1F79 Ὸ\u1FF9"},
    {U'ρ', U"ῤῥ ῬῬ"},
    {U'σ', U"ςς"},
    {U'υ', U"ΎΎ ΫΫ ΰΰ ϋϋ ύύ ὐὟ ὺ\u1F7B ῠ\u1FE3 ῦ\u1FEB"},
    {U'ω', U"ΏΏ ώώ ὠὯ ὼ\u1F7D ᾠᾯ ῲῷ Ὼῼ"},
    {U'е', U"ЁЁ ёё"},
});

constexpr bool is_between(char32_t character, char32_t first, char32_t last) {
  return character >= first && character <= last;
}

char32_t bare_letter(char32_t character) {
  if (is_between(character, U'A', U'Z') || is_between(character, U'Α', U'Ω') ||
      is_between(character, U'А', U'Я')) {
    return character + 0x20;
  }
  if (character < U'À') return character;
  for (const auto& [letter, ranges] : letter_forms) {
    for (std::size_t at = 0; at < ranges.size(); at += 3) {
      if (is_between(character, ranges[at], ranges[at + 1])) return letter;
    }
  }
  return is_between(character, U'Ѐ', U'Џ') ? character + 0x50 : character;
}

}  // namespace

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
  return character < 0x20 || is_between(character, 0x7F, 0x9F) ||
         is_between(character, 0x200E, 0x200F) || is_between(character, 0x2028, 0x202E) ||
         is_between(character, 0x2066, 0x2069) || character == 0xFEFF;
}

std::string plain_text(std::string_view untrusted) {
  std::string text;
  for (const char32_t character : to_utf32(untrusted)) {
    text += to_utf8(is_control(character) ? U' ' : character);
  }
  return text;
}

std::string folded(std::string_view text) {
  std::u32string bare;
  for (const char32_t character : to_utf32(text)) {
    const bool is_accent = is_between(character, 0x300, 0x36F);
    const bool is_blank = character == U' ' || character == U'\u00A0' || is_control(character);
    if (is_blank && !bare.empty() && !bare.ends_with(U' ')) bare += U' ';
    if (!is_blank && !is_accent) bare += bare_letter(character);
  }
  if (bare.ends_with(U' ')) bare.pop_back();
  return to_utf8(bare);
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

char32_t on_latin_key(char32_t typed) {
  constexpr std::u32string_view greek = U";\u037Eςερτυθιοπασδφγηξκλζχψωβνμέύίόάήώ";
  constexpr std::u32string_view latin = U"qqwertyuiopasdfghjklzxcvbnmeyioahv";
  static_assert(greek.size() == latin.size());
  // In both alphabets a capital is 32 below its small letter.
  const bool capital = (typed >= U'A' && typed <= U'Z') || (typed >= U'Α' && typed <= U'Ω');
  const char32_t small = capital ? typed + 32 : typed;
  const std::size_t found = greek.find(small);
  return found == std::u32string_view::npos ? small : latin[found];
}

std::string on_latin_keys(std::string_view typed) {
  std::u32string keys = to_utf32(typed);
  std::ranges::transform(keys, keys.begin(), on_latin_key);
  return to_utf8(keys);
}

}  // namespace tavli
