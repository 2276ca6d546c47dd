#include "store/people.hpp"

#include <array>

#include "core/unicode.hpp"
#include "record/tags.hpp"

namespace tavli::store {
namespace {

struct LetterForms {
  char32_t letter;
  std::u32string_view ranges;  ///< The first and last character of each, and a space.
};

// The C library takes accents off only in some locales, and records must be the same in all.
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

std::string person_key(std::string_view name) {
  std::u32string key;
  for (const char32_t character : to_utf32(name)) {
    const bool is_accent = is_between(character, 0x300, 0x36F);
    const bool is_blank = character == U' ' || character == U'\u00A0' || is_control(character);
    if (is_blank && !key.empty() && !key.ends_with(U' ')) key += U' ';
    if (!is_blank && !is_accent) key += bare_letter(character);
  }
  if (key.ends_with(U' ')) key.pop_back();
  std::string text = to_utf8(key);
  return record::is_unknown(text) ? std::string() : text;
}

}  // namespace tavli::store
