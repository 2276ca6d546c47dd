#include "text/keys.hpp"

#include <algorithm>

#include "core/scanner.hpp"
#include "core/unicode.hpp"

namespace tavli::text {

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

Result<Turn> read_typed_turn(const State& state, std::string_view typed, std::optional<Roll> roll) {
  if (Result<Turn> turn = read_turn(state, typed, roll)) return turn;
  // The notation's own Greek words are meant as they stand.
  return read_turn(state, on_latin_keys(in_plain_signs(typed)), roll);
}

}  // namespace tavli::text
