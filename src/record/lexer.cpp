#include "record/lexer.hpp"

#include <optional>

namespace tavli::record {
namespace {

using TokenKind = Token::Kind;

constexpr bool is_one_of(char c, std::string_view set) {
  return set.find(c) != std::string_view::npos;
}

constexpr bool is_word_part(char c) { return is_letter(c) || is_digit(c) || c == '_'; }
constexpr bool is_strength(char c) { return c == '!' || c == '?'; }

/// Takes `[Name "`.
std::optional<std::string_view> take_tag_opening(Cursor& cursor) {
  Cursor ahead = cursor;
  if (!ahead.take('[')) return std::nullopt;
  ahead.skip_spaces();
  const Cursor start = ahead;
  if (!is_letter(ahead.peek())) return std::nullopt;
  ahead.skip(is_word_part);
  const std::string_view name = ahead.since(start);
  ahead.skip_blanks();
  if (!ahead.take('"')) return std::nullopt;
  cursor = ahead;
  return name;
}

/// A value ends at a quote that a bracket follows, so quotes inside it need no escape. An escaped
/// one ends it only for want of another, as in "C:\"]. An editor may have wrapped it.
TokenKind lex_tag_value(Cursor& cursor, Token& token, bool straight_quotes) {
  const Cursor start = cursor;
  std::optional<Cursor> after;
  for (char before = ' '; !cursor.at_end();) {
    const std::string_view value = cursor.since(start);
    const char c = cursor.peek();
    Cursor ahead = cursor;
    ahead.advance();
    if (c == '\n' || c == '"') ahead.skip_spaces();
    if (c == '\n' && (after || is_one_of(ahead.peek(), "[\n"))) break;
    if (c == '"' && (!straight_quotes || cursor.rest()[0] == c) && ahead.take(']')) {
      token.value = value;
      after = ahead;
      if (before != '\\') break;
    }
    before = c;
    cursor.advance();
  }
  if (!after) return TokenKind::broken_tag;
  cursor = *after;
  return TokenKind::tag;
}

TokenKind lex_tag(Cursor& cursor, Token& token) {
  const Cursor start = cursor;
  if (const auto name = take_tag_opening(cursor)) {
    token.name = *name;
    return lex_tag_value(cursor, token, cursor.since(start).ends_with('"'));
  }
  cursor.skip([](char c) { return c != ']' && c != '\n'; });
  cursor.take(']');
  return TokenKind::broken_tag;
}

/// A forgotten "}" must not swallow the games that follow, so a comment that runs over a tag and
/// into another "{" is cut off at the tag.
TokenKind lex_comment(Cursor& cursor, Token& token) {
  cursor.advance();
  const Cursor start = cursor;
  std::optional<Cursor> next_game;
  while (!cursor.at_end()) {
    cursor.skip([](char c) { return c != '}' && c != '{' && c != '\n'; });
    token.value = cursor.since(start);
    if (cursor.take('}')) return TokenKind::comment;
    if (cursor.take('{') && next_game) break;
    if (!cursor.take('\n') || next_game) continue;
    cursor.skip_spaces();
    if (Cursor ahead = cursor; take_tag_opening(ahead)) next_game = cursor;
  }
  if (next_game) cursor = *next_game;
  return TokenKind::unclosed_comment;
}

bool take_square(Cursor& cursor) {
  Cursor ahead = cursor;
  if (const char file = lowered(ahead.peek()); file >= 'a' && file <= 'l') ahead.advance();
  const std::size_t digits = ahead.skip_digits();
  if (digits == 0 || digits > 2) return false;
  cursor = ahead;
  return true;
}

/// "32-28", "1- 7", "a1:c3:e5" or "a3b4".
bool take_move(Cursor& cursor) {
  Cursor move = cursor;
  if (!take_square(move)) return false;
  std::size_t steps = 0;
  for (Cursor ahead = move;; move = ahead, ++steps) {
    const bool spaced = ahead.skip_spaces() > 0;
    if (ahead.take('x') || ((steps == 0 || !spaced) && ahead.take('-'))) {
      ahead.skip_blanks();
    } else if (!ahead.take(':') && (spaced || !is_letter(cursor.peek()))) {
      break;
    }
    if (!take_square(ahead)) break;
  }
  if (steps > 0) cursor = move;
  return steps > 0;
}

bool take_result(Cursor& cursor) {
  Cursor ahead = cursor;
  const auto take_score = [&ahead] {
    if (ahead.take("1/2") || ahead.take("0.5") || ahead.take('~')) return 'h';
    const char score = ahead.peek();
    ahead.advance();
    return score;
  };
  const char first = take_score();
  if (!is_one_of(first, "012h")) return false;
  ahead.skip_spaces();
  if (ahead.take('-')) {
    ahead.skip_spaces();
  } else if (!ahead.take(':')) {
    return false;
  }
  const char second = take_score();
  const bool drawn = first == second && first != '2';
  const bool won = (first == '0' && is_one_of(second, "12")) || (first != 'h' && second == '0');
  if ((!drawn && !won) || is_digit(ahead.peek()) || ahead.peek() == ':') return false;
  cursor = ahead;
  return true;
}

/// One checker's part of a dice play, such as "24/18(2)", or "pass".
bool take_leg(Cursor& cursor) {
  if (cursor.take("pass")) return true;
  Cursor ahead = cursor;
  if (take_result(ahead) || ahead.skip_digits() == 0) return false;
  if (!is_one_of(ahead.peek(), "/-")) return false;
  ahead.skip([](char c) { return is_word_part(c) || c == '/' || c == '-'; });
  if (ahead.peek() == ':') return false;
  Cursor times = ahead;
  cursor = times.take('(') && times.skip_digits() > 0 && times.take(')') ? times : ahead;
  return true;
}

/// "6-5: 24/18 18/13". Without its dash a roll looks like a capture, so it needs a leg.
bool take_dice_play(Cursor& cursor) {
  Cursor play = cursor;
  const auto take_digit = [&play] { return is_digit(play.peek()) && play.take(play.peek()); };
  if (!take_digit()) return false;
  bool certain = play.take('-');
  if (!take_digit() || !play.take(':')) return false;
  for (Cursor ahead = play;; play = ahead, certain = true) {
    ahead.skip([](char c) { return Cursor::is_blank(c) || c == ','; });
    if (!take_leg(ahead)) break;
  }
  if (certain) cursor = play;
  return certain;
}

TokenKind lex_word(Cursor& cursor) {
  Cursor ahead = cursor;
  const bool numeric = ahead.skip_digits() > 0;
  if (numeric && take_dice_play(cursor)) return TokenKind::roll;
  if (take_result(cursor)) return TokenKind::result;
  Cursor dots = ahead;
  if (numeric && dots.skip([](char c) { return c == '.'; }) > 0) {
    cursor = dots;
    return TokenKind::number;
  }
  if (take_move(cursor)) return TokenKind::move;

  cursor.advance();
  cursor.skip([](char c) { return !Cursor::is_blank(c) && !is_one_of(c, "[{()!?"); });
  return numeric && cursor.rest().size() == ahead.rest().size() ? TokenKind::digits
                                                                : TokenKind::junk;
}

/// "(" alone, or a mark in parentheses.
TokenKind lex_parenthesis(Cursor& cursor, Token& token) {
  cursor.advance();
  Cursor ahead = cursor;
  ahead.skip(is_strength);
  token.value = ahead.since(cursor);
  if (token.value.empty() || !ahead.take(')')) return TokenKind::open;
  cursor = ahead;
  return TokenKind::strength;
}

/// `/FEN "W:W31:B20"/`.
TokenKind lex_setup(Cursor& cursor, Token& token) {
  Cursor ahead = cursor;
  if (!ahead.take("/fen")) return lex_word(cursor);
  ahead.skip([](char c) { return c == ' ' || c == '"'; });
  const Cursor start = ahead;
  ahead.skip([](char c) { return !is_one_of(c, "\"/\n"); });
  token.value = ahead.since(start);
  ahead.skip([](char c) { return c == ' ' || c == '"'; });
  cursor = ahead;
  return cursor.take('/') ? TokenKind::setup : TokenKind::junk;
}

TokenKind lex(Cursor& cursor, Token& token) {
  const Cursor start = cursor;
  const auto run = [&](TokenKind kind, auto test) {
    cursor.skip(test);
    token.value = cursor.since(start);
    return kind;
  };
  if (cursor.at_end()) return TokenKind::end;
  switch (cursor.peek()) {
    case '[': return lex_tag(cursor, token);
    case '{': return lex_comment(cursor, token);
    case '(': return lex_parenthesis(cursor, token);
    case '/': return lex_setup(cursor, token);
    case ')': cursor.advance(); return TokenKind::close;
    case '*': cursor.advance(); return TokenKind::star;
    case '$':
      cursor.advance();
      return cursor.skip_digits() > 0 ? TokenKind::glyph : TokenKind::junk;
    case '!':
    case '?': return run(TokenKind::strength, is_strength);
    case '.': return run(TokenKind::dots, [](char c) { return c == '.'; });
    case '+':
    case '=':
    case '#':
    case '-':
      run(TokenKind::comment, [](char c) { return is_one_of(c, "+=#-/"); });
      // Dashes stand for a move that was not played, and the others are verdicts such as "+-".
      return token.value.find_first_not_of("-–—") == std::string_view::npos ? TokenKind::dots
                                                                            : TokenKind::comment;
    default: return lex_word(cursor);
  }
}

}  // namespace

bool skip_filler(Cursor& cursor) {
  bool empty_line = false;
  for (;;) {
    const std::size_t line = cursor.line();
    cursor.skip([](char c) { return Cursor::is_blank(c) || c == ',' || c == ';'; });
    empty_line |= cursor.line() > line + 1;
    if (cursor.peek() == '%') {
      cursor.skip_line();
    } else if (cursor.peek() != '\\' || !cursor.take("\\n")) {  // Some exporters escape line ends.
      return empty_line;
    }
  }
}

Token next_token(Cursor& cursor) {
  const std::size_t left = cursor.rest().size();
  Token token{.after_empty_line = skip_filler(cursor)};
  const Cursor start = cursor;
  token.attached = start.rest().size() == left;
  token.line = start.line();
  token.kind = lex(cursor, token);
  token.text = cursor.since(start);
  return token;
}

bool ends_game(const Token& token, Cursor after) {
  if (token.kind != TokenKind::star) return token.kind == TokenKind::result;
  if (!token.attached) return true;
  return skip_filler(after) || after.at_end() || after.peek() == '[';
}

}  // namespace tavli::record
