#include "record/reader.hpp"

#include <utility>

#include "core/number.hpp"
#include "record/lexer.hpp"
#include "record/limits.hpp"
#include "record/tags.hpp"

namespace tavli::record {
namespace {

/// "06:17" becomes "6x17", and "A3b4" becomes "a3-b4".
std::string respelt_move(std::string_view text) {
  std::string move;
  char last = '-';
  for (Cursor cursor(text); !cursor.at_end(); cursor.advance()) {
    const char c = cursor.peek() == ':' ? 'x' : lowered(cursor.peek());
    if (Cursor::is_blank(c)) continue;
    if (is_digit(c) && last == '0' && (move.size() == 1 || !is_digit(move[move.size() - 2]))) {
      move.pop_back();
    }
    if (is_letter(c) && c != 'x' && is_digit(last)) move += '-';
    move += last = c;
  }
  return move;
}

std::string unescaped(std::string_view value) {
  std::string text;
  for (const char c : value) {
    if (c == '"' && text.ends_with('\\')) text.pop_back();
    text += c == '\n' ? ' ' : c;
  }
  return std::string(trimmed(plain_text(text)));
}

class Reader {
 public:
  explicit Reader(const Passage& passage) : cursor_(passage.text, passage.line) {
    record_.line = passage.line;
    record_.items.reserve(std::min<std::size_t>(passage.text.size() / 7, 256));
  }

  Result<Record, Fault> read() && {
    for (Token token = next_token(cursor_); token.kind != Token::Kind::end;
         token = next_token(cursor_)) {
      // Titles may stand between a result and a comment that was left after it.
      if (!record_.ending.empty() && token.kind != Token::Kind::comment) continue;
      if (auto fault = take(token)) return *std::move(fault);
      if (record_.items.size() > most_items) {
        return past_limit(Fault::Cause::too_long, most_items, token.line);
      }
      if (record_.tags.size() > most_tags) {
        return past_limit(Fault::Cause::too_many_tags, most_tags, token.line);
      }
    }
    if (!open_lines_.empty()) return Fault{Fault::Cause::unclosed_variation, open_lines_.back()};
    take_unusual_ending();
    return std::move(record_);
  }

 private:
  std::optional<Fault> take(const Token& token) {
    using enum Token::Kind;
    switch (token.kind) {
      case tag: take_tag(token); break;
      case number: take_number(token.text); break;
      case dots: number_ = MoveNumber{number_.value_or(MoveNumber{}).value, true}; break;
      case move: add_move(token, respelt_move(token.text)); break;
      case digits: return take_compact_move(token);
      case roll: return take_dice_play(token);
      case result:
      case star: take_ending(token); break;
      case strength: take_strength(token); break;
      case glyph: add(Item::Kind::glyph, token, std::string(token.text)); break;
      case comment: add(Item::Kind::comment, token, one_line(token.value)); break;
      case setup: add(Item::Kind::setup, token, one_line(token.value)); break;
      case open: return open_variation(token);
      case close: return close_variation(token);
      case broken_tag: return fault_at(token, Fault::Cause::broken_tag);
      case unclosed_comment: return Fault{Fault::Cause::unclosed_comment, token.line};
      case junk: return fault_at(token, Fault::Cause::unexpected_text);
      case end: break;
    }
    return std::nullopt;
  }

  static Fault fault_at(const Token& token, Fault::Cause cause) {
    return {.cause = cause, .line = token.line, .detail = shortened(token.text)};
  }

  void add(Item::Kind kind, const Token& token, std::string text = {}) {
    record_.items.push_back({.kind = kind, .text = std::move(text), .line = token.line});
  }

  void add_move(const Token& token, std::string text) {
    add(Item::Kind::move, token, std::move(text));
    record_.items.back().number = std::exchange(number_, std::nullopt);
  }

  bool follows(Item::Kind kind) const {
    return !record_.items.empty() && record_.items.back().kind == kind;
  }

  void take_tag(const Token& token) {
    std::string name = same_word(token.name, tag::position) ? "FEN" : as_ascii(token.name);
    if (name[0] >= 'a' && name[0] <= 'z') name[0] = static_cast<char>(name[0] - 'a' + 'A');
    record_.tags.push_back({std::move(name), unescaped(token.value), token.line});
  }

  void take_number(std::string_view text) {
    const std::size_t digits = text.find_first_not_of("0123456789");
    const auto value = read_number<std::uint16_t>(text.substr(0, digits));
    number_ = MoveNumber{value.value_or(1), text.size() > digits + 1};
  }

  std::optional<Fault> take_compact_move(const Token& token) {
    if (token.text.size() != 4) return fault_at(token, Fault::Cause::unexpected_text);
    add_move(token, respelt_move(std::string(token.text).insert(2, "-")));
    return std::nullopt;
  }

  std::optional<Fault> take_dice_play(const Token& token) {
    const std::string text = as_ascii(token.text);
    const std::size_t colon = text.find(':');
    const auto roll = read_roll(std::string_view(text).substr(0, colon));
    if (!roll) return fault_at(token, Fault::Cause::unexpected_text);
    // Backgammon records leave a blocked roll empty.
    const std::string legs = one_line(std::string_view(text).substr(colon + 1));
    add_move(token, legs.empty() ? "pass" : legs);
    record_.items.back().roll = roll->high_first();
    return std::nullopt;
  }

  void take_ending(const Token& token) {
    if (open_lines_.empty() && ends_game(token, cursor_)) {
      record_.ending = one_line(token.text);
    } else if (token.kind == Token::Kind::star) {
      add(Item::Kind::glyph, token, "$7");  // The standard's mark for a forced move.
    } else {
      add(Item::Kind::comment, token, one_line(token.text));
    }
  }

  void take_strength(const Token& token) {
    if (follows(Item::Kind::strength)) {
      record_.items.back().text += token.value;
    } else {
      const bool on_move = follows(Item::Kind::move);
      add(on_move ? Item::Kind::strength : Item::Kind::comment, token, std::string(token.value));
    }
  }

  std::optional<Fault> open_variation(const Token& token) {
    open_lines_.push_back(token.line);
    add(Item::Kind::open, token);
    if (open_lines_.size() <= most_depth) return std::nullopt;
    return past_limit(Fault::Cause::too_deep, most_depth, token.line);
  }

  std::optional<Fault> close_variation(const Token& token) {
    if (open_lines_.empty()) return fault_at(token, Fault::Cause::unexpected_text);
    open_lines_.pop_back();
    number_.reset();
    if (follows(Item::Kind::open)) {
      record_.items.pop_back();
    } else {
      add(Item::Kind::close, token);
    }
    return std::nullopt;
  }

  /// Some tournaments score "4-6", which only the Result tag tells from a move.
  void take_unusual_ending() {
    if (!record_.ending.empty() || !follows(Item::Kind::move)) return;
    if (record_.items.back().text != record_.value(tag::result)) return;
    record_.ending = record_.items.back().text;
    record_.items.pop_back();
  }

  Cursor cursor_;
  Record record_;
  std::optional<MoveNumber> number_;
  std::vector<std::size_t> open_lines_;
};

}  // namespace

Result<Record, Fault> read_record(const Passage& passage) { return Reader(passage).read(); }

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
