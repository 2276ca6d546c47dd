#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>

#include <tavli/core/side.hpp>

#include "core/ascii.hpp"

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

/// A move with plain signs for those that word processors and other keyboards give, and with the
/// notation's own words for the Greek ones.
inline std::string in_plain_signs(std::string_view move) {
  struct Sign {
    std::string_view plain;
    std::string_view others;
  };
  static constexpr std::array<Sign, 8> signs{{
      {"-", "\u2010 \u2011 \u2012 \u2013 \u2014 \u2015 \u2212 →"},
      {" ", "\u00A0 \u2009 \u202F"},
      {"x", "× χ Χ \u0445 \u0425"},
      {"a", "\u0430"},  // The Cyrillic letters that look like files of the board.
      {"c", "\u0441"},
      {"e", "\u0435"},
      {"pass", "πάσο πασο Πάσο Πασο ΠΑΣΟ ΠΆΣΟ"},
      {"off", "έξω εξω Έξω Εξω ΕΞΩ ΈΞΩ"},
  }};
  std::string text(move);
  if (std::ranges::all_of(move, [](unsigned char c) { return c < 0x80; })) return text;
  for (const Sign& sign : signs) {
    for (const std::string_view spelling : words_of(sign.others)) {
      std::string plain;
      std::size_t done = 0;
      for (std::size_t at; (at = text.find(spelling, done)) != text.npos;) {
        plain.append(text, done, at - done).append(sign.plain);
        done = at + spelling.size();
      }
      text = plain.append(text, done);
    }
  }
  return text;
}

}  // namespace tavli
