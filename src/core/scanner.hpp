#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>

#include <tavli/core/side.hpp>

#include "core/ascii.hpp"
#include "core/unicode.hpp"

namespace tavli {

/// Reads a move or a position from the left, ignoring case and any blanks before each token.
class Scanner {
 public:
  explicit Scanner(std::string_view text) : rest_(text) { skip(0); }

  bool at_end() const { return rest_.empty(); }
  std::string_view rest() const { return rest_; }

  void skip(std::size_t length) {
    rest_.remove_prefix(length);
    while (!rest_.empty() && (rest_[0] == ' ' || (rest_[0] >= '\t' && rest_[0] <= '\r'))) {
      rest_.remove_prefix(1);
    }
  }

  /// The token is in lower case.
  bool sees(std::string_view token) const {
    return !at_end() && lowered(rest_[0]) == token[0] &&
           (token.size() == 1 || same_word(rest_.substr(0, token.size()), token));
  }
  bool take(std::string_view token) {
    const bool seen = sees(token);
    if (seen) skip(token.size());
    return seen;
  }

  std::optional<Side> take_side() {
    if (take("w")) return Side::white;
    if (take("b")) return Side::black;
    return std::nullopt;
  }

 private:
  std::string_view rest_;
};

constexpr char side_letter(Side side) { return side == Side::white ? 'W' : 'B'; }

/// The plain sign for one that a word processor or another keyboard gives in its place. Some Greek
/// and Cyrillic letters look like a capture, or like files of the board.
constexpr std::optional<char> plain_sign(char32_t character) {
  constexpr std::u32string_view typed = U"\u00A0\u2009\u200B\u202F\u3000\uFEFF‐‑‒–—―−→“”„×χΧхХасе…";
  constexpr std::string_view meant = "      --------\"\"\"xxxxxace.";
  static_assert(typed.size() == meant.size());
  const std::size_t found = typed.find(character);
  return found == std::u32string_view::npos ? std::nullopt : std::optional(meant[found]);
}

/// A move in plain signs, and with the notation's own words for the Greek ones.
inline std::string in_plain_signs(std::string_view move) {
  if (std::ranges::all_of(move, [](unsigned char c) { return c < 0x80; })) return std::string(move);
  std::string text;
  for (const char32_t character : to_utf32(move)) {
    const auto sign = plain_sign(character);
    text += sign ? std::string{*sign} : to_utf8(character);
  }
  text = folded(text);
  for (const auto& [greek, word] :
       {std::pair<std::string_view, std::string_view>{"πασο", "pass"}, {"εξω", "off"}}) {
    for (std::size_t at = 0; (at = text.find(greek, at)) != text.npos;)
      text.replace(at, greek.size(), word);
  }
  return text;
}

}  // namespace tavli
