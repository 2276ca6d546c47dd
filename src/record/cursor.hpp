#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

#include "core/ascii.hpp"
#include "core/unicode.hpp"

namespace tavli::record {

/// A place in a text; copy it to look ahead. It sees characters as the ASCII that they stand for,
/// since word processors curl quotes and lengthen dashes, and Russians type squares in Cyrillic.
class Cursor {
 public:
  /// What peek gives for a character that looks like no ASCII one, and at the end.
  static constexpr char foreign = '\x7F';

  explicit Cursor(std::string_view text, std::size_t line = 1)
      : begin_(text.data()), at_(begin_), end_(text.data() + text.size()), line_(line) {}

  bool at_end() const { return at_ == end_; }
  std::size_t line() const { return line_; }
  std::string_view rest() const { return {at_, end_}; }
  std::string_view since(const Cursor& start) const { return {start.at_, at_}; }

  /// The byte before this place, or a line feed at the beginning.
  char before() const { return at_ == begin_ ? '\n' : at_[-1]; }

  char peek() const {
    if (at_end()) return foreign;
    return is_ascii() ? *at_ : look_alike(rest());
  }

  void advance() {
    if (at_end()) return;
    line_ += *at_ == '\n';
    at_ += is_ascii() ? 1 : length_of_first(rest());
  }

  bool take(char wanted) {
    if (lowered(peek()) != wanted) return false;
    advance();
    return true;
  }

  bool take(std::string_view lower_case) {
    Cursor ahead = *this;
    for (const char wanted : lower_case) {
      if (!ahead.take(wanted)) return false;
    }
    *this = ahead;
    return true;
  }

  /// Returns how many characters it passed.
  template <class Test>
  std::size_t skip(Test test) {
    std::size_t count = 0;
    for (; !at_end() && test(peek()); ++count) advance();
    return count;
  }

  std::size_t skip_digits() {
    return skip([](char c) { return is_digit(c); });
  }
  /// Spaces within a line.
  std::size_t skip_spaces() {
    return skip([](char c) { return c == ' ' || c == '\t'; });
  }
  std::size_t skip_blanks() {
    return skip([](char c) { return is_blank(c); });
  }
  /// Within a line.
  void skip_bytes(std::size_t count) { at_ += count; }
  void skip_line() { skip_bytes(std::min(rest().find('\n'), rest().size())); }

  /// DOS ended its files with \x1A.
  static constexpr bool is_blank(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r') || c == '\x1A';
  }

 private:
  bool is_ascii() const { return static_cast<unsigned char>(*at_) < 0x80; }

  // These are out of line, so that the common case is small enough to be inlined.
  static char look_alike(std::string_view text);
  static std::size_t length_of_first(std::string_view text);

  const char* begin_;
  const char* at_;
  const char* end_;
  std::size_t line_;
};

/// Each character as the ASCII one that it stands for.
std::string as_ascii(std::string_view text);
/// Outside text as a record holds it: plain, on one line, with single spaces.
std::string one_line(std::string_view untrusted);
/// The same, cut to a length that a message can quote.
std::string shortened(std::string_view untrusted);

}  // namespace tavli::record
