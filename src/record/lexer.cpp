#include "record/lexer.hpp"

#include <array>

#include "core/ascii.hpp"

namespace tavli::record {
namespace {

using TokenKind = Token::Kind;

constexpr bool is_one_of(char c, std::string_view set) {
  return std::ranges::find(set, c) != set.end();
}

constexpr bool is_word_part(char c) { return is_letter(c) || is_digit(c) || c == '_'; }
constexpr bool is_strength(char c) { return c == '!' || c == '?'; }
constexpr bool is_file(char c) { return lowered(c) >= 'a' && lowered(c) <= 'h'; }

/// A move or a result that runs on into letters is a word.
bool ends_word(const Cursor& cursor) {
  return cursor.at_end() || (!is_word_part(cursor.peek()) && cursor.peek() != Cursor::foreign);
}

/// Takes `[Name`.
std::optional<std::string_view> take_tag_name(Cursor& cursor) {
  Cursor ahead = cursor;
  if (!ahead.take('[')) return std::nullopt;
  ahead.skip_spaces();
  const Cursor start = ahead;
  if (!is_letter(ahead.peek())) return std::nullopt;
  ahead.skip(is_word_part);
  cursor = ahead;
  return ahead.since(start);
}

/// Whether `[Name "` comes next, and its quote opens a value.
bool sees_tag(Cursor cursor) {
  if (!take_tag_name(cursor)) return false;
  cursor.skip_blanks();
  if (!cursor.take('"')) return false;
  cursor.skip_spaces();
  return cursor.peek() != ']';
}

/// A value ends at a quote that a bracket follows, so quotes inside it need no escape. An escaped
/// one ends it only for want of another, as in "C:\"]. An editor may have wrapped it.
bool take_quoted_value(Cursor& cursor, Token& token) {
  Cursor at = cursor;
  at.skip_blanks();
  const bool straight_quotes = at.rest().starts_with('"');
  if (!at.take('"')) return false;
  const Cursor start = at;
  std::optional<Cursor> after;
  for (; !at.at_end(); at.advance()) {
    const char c = at.peek();
    if (c == '[' && sees_tag(at)) break;
    if (c != '\n' && c != '"') continue;
    Cursor ahead = at;
    ahead.advance();
    ahead.skip_spaces();
    if (c == '\n' && (after || is_one_of(ahead.peek(), "[\n"))) break;
    if (c == '"' && (!straight_quotes || at.rest()[0] == c) && ahead.take(']')) {
      token.value = at.since(start);
      after = ahead;
      if (at.before() != '\\') break;
    }
  }
  if (after) cursor = *after;
  return after.has_value();
}

/// Passes the rest of a tag, with any brackets inside it. Returns whether it is closed on its line.
bool skip_to_bracket(Cursor& cursor) {
  for (int depth = 0; !cursor.at_end() && cursor.peek() != '\n'; cursor.advance()) {
    if (cursor.peek() == ']' && depth-- == 0) return true;
    if (cursor.peek() != '[') continue;
    if (sees_tag(cursor)) break;
    ++depth;
  }
  return false;
}

TokenKind lex_tag(Cursor& cursor, Token& token) {
  const auto name = take_tag_name(cursor);
  if (!name) cursor.advance();
  token.name = name.value_or("");
  if (name && take_quoted_value(cursor, token)) return TokenKind::tag;

  static constexpr auto quotes = std::to_array<std::string_view>(
      {"\\\"", "\"", "&quot;", "«", "»", "“", "”", "„", "'", "‘", "’", "`"});
  const bool separated = cursor.skip([](char c) { return is_one_of(c, " \t:="); }) > 0;
  const Cursor start = cursor;
  const bool has_bracket = skip_to_bracket(cursor);
  std::string_view value = trimmed(cursor.since(start));
  cursor.take(']');
  const auto* const opening =
      std::ranges::find_if(quotes, [value](auto quote) { return value.starts_with(quote); });
  const bool opened = opening != quotes.end();
  if (opened) value.remove_prefix(opening->size());
  const auto* const closing =
      std::ranges::find_if(quotes, [value](auto quote) { return value.ends_with(quote); });
  const bool closed = closing != quotes.end() && (opened || std::ranges::count(value, '"') == 1);
  if (closed) value.remove_suffix(closing->size());
  token.value = value;
  const bool is_whole = (opened && closed) || (has_bracket && separated && !value.empty());
  return name && is_whole ? TokenKind::loose_tag : TokenKind::broken_tag;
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
    if (sees_tag(cursor)) next_game = cursor;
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

/// "32-28", "1- 7", "a1:c3:e5", "a3b4", or with the first rank left out, "cd4" and "d:f6".
bool take_move(Cursor& cursor) {
  Cursor move = cursor;
  const bool algebraic = is_letter(cursor.peek());
  const bool is_short = !take_square(move);
  if (is_short && !is_file(move.peek())) return false;
  if (is_short) move.advance();
  std::size_t steps = 0;
  for (Cursor ahead = move;; move = ahead, ++steps) {
    const bool spaced = ahead.skip_spaces() > 0;
    if (ahead.take('x') || ((steps == 0 || !spaced) && ahead.take('-'))) {
      ahead.skip_blanks();
    } else if (!ahead.take(':') && (spaced || !algebraic)) {
      break;
    }
    if ((is_short && (spaced || !is_file(ahead.peek()))) || !take_square(ahead)) break;
  }
  if (steps == 0 || !ends_word(move)) return false;
  cursor = move;
  return true;
}

std::optional<int> take_score(Cursor& cursor) {
  const auto take_half = [](Cursor& at) { return at.take("1/2") || at.take('~'); };
  if (take_half(cursor)) return 50;
  const Cursor start = cursor;
  cursor.skip_digits();
  const auto points = read_number<std::uint8_t>(cursor.since(start));
  if (!points) return std::nullopt;
  int score = 100 * *points;
  Cursor ahead = cursor;
  // A comma also stands between moves, so it is a decimal one only in a half.
  if (ahead.take('.') || (ahead.rest().starts_with(",5") && ahead.take(','))) {
    for (int worth = 10; worth > 0 && is_digit(ahead.peek()); worth /= 10, cursor = ahead) {
      score += worth * (ahead.peek() - '0');
      ahead.advance();
    }
  } else if (ahead.skip_spaces(); score == 100 && take_half(ahead)) {
    score += 50;
    cursor = ahead;
  }
  return score;
}

/// Only scores that no move could be: they add up to 2 at most.
bool take_result(Cursor& cursor) {
  if (!is_one_of(cursor.peek(), "012~")) return false;
  Cursor ahead = cursor;
  const auto scores = take_scores(ahead);
  if (!scores || !ends_word(ahead) || is_one_of(ahead.peek(), ":-")) return false;
  // As in "Game 1: 1. 32-28".
  if (ahead.since(cursor).find(": ") != std::string_view::npos) return false;
  const int sum = scores->first + scores->second;
  if (sum != 0 && sum != 100 && sum != 200) return false;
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

/// "1)" numbers a move only if one follows, since the bracket may close a variation.
bool take_bracket_after_number(Cursor& cursor) {
  Cursor ahead = cursor;
  if (!ahead.take(')')) return false;
  const Cursor after = ahead;
  ahead.skip_blanks();
  if (!is_word_part(ahead.peek()) && !is_one_of(ahead.peek(), ".-")) return false;
  cursor = after;
  return true;
}

/// Most of a large file is like "32-28" with a number after it. Taking those by their bytes makes
/// it a tenth quicker to check.
bool take_plain_move(Cursor& cursor) {
  const std::string_view text = cursor.rest();
  const bool is_plain = text.size() > 6 && is_digit(text[0]) && is_digit(text[1]) &&
                        (text[2] == '-' || text[2] == 'x') && is_digit(text[3]) &&
                        is_digit(text[4]) && Cursor::is_blank(text[5]) && is_digit(text[6]);
  if (is_plain) cursor.skip_bytes(5);
  return is_plain;
}

TokenKind lex_word(Cursor& cursor, Token& token) {
  if (take_plain_move(cursor)) return TokenKind::move;
  Cursor ahead = cursor;
  const std::size_t digits = ahead.skip_digits();
  if (digits > 0 && ahead.peek() == (digits == 1 ? '-' : ':') && take_dice_play(cursor))
    return TokenKind::roll;
  if (digits < 2 && take_result(cursor)) return TokenKind::result;
  if (digits > 0) {
    Cursor after = ahead;
    const std::size_t dots = after.skip([](char c) { return c == '.'; });
    if (dots > 0 ||
        (digits < 4 && !is_one_of(cursor.before(), "+-=") && take_bracket_after_number(after))) {
      // The value of a reply's number keeps its dots.
      token.value = (dots > 1 || after.since(ahead) == "…" ? after : ahead).since(cursor);
      while (token.value.size() > 1 && token.value[0] == '0' && is_digit(token.value[1])) {
        token.value.remove_prefix(1);
      }
      cursor = after;
      return TokenKind::number;
    }
  }
  if (take_move(cursor)) return TokenKind::move;

  cursor.advance();
  cursor.skip([](char c) { return !Cursor::is_blank(c) && !is_one_of(c, "[{()!?,;"); });
  const bool only_digits = digits > 0 && cursor.rest().size() == ahead.rest().size();
  return only_digits ? TokenKind::digits : TokenKind::word;
}

/// A clock's time, "0.01", or a footnote on the word before. Alone, "(1)" may begin a variation.
bool take_figure(Cursor& cursor, char before_bracket) {
  // With any other minutes it may be a capture.
  if (cursor.take("0:")) return cursor.skip([](char c) { return is_digit(c) || c == ':'; }) > 0;
  const std::size_t digits = cursor.skip_digits();
  if (digits == 0 || digits > 3) return false;
  if (!cursor.take('.')) return is_word_part(before_bracket) || is_strength(before_bracket);
  // With four it is a move, as in "3.3127".
  const std::size_t decimals = cursor.skip_digits();
  return decimals > 0 && decimals < 4;
}

/// "(" alone, or a mark or a figure in parentheses.
TokenKind lex_parenthesis(Cursor& cursor, Token& token) {
  const char before = cursor.before();
  cursor.advance();
  Cursor ahead = cursor;
  const bool is_mark = ahead.skip(is_strength) > 0;
  if (!is_mark && !take_figure(ahead, before)) return TokenKind::open;
  token.value = ahead.since(cursor);
  if (!ahead.take(')')) return TokenKind::open;
  cursor = ahead;
  return is_mark ? TokenKind::strength : TokenKind::sign;
}

/// `/FEN "W:W31:B20"/`.
TokenKind lex_setup(Cursor& cursor, Token& token) {
  Cursor ahead = cursor;
  if (!ahead.take("/fen")) return lex_word(cursor, token);
  ahead.skip([](char c) { return c == ' ' || c == '"'; });
  const Cursor start = ahead;
  ahead.skip([](char c) { return !is_one_of(c, "\"/\n"); });
  token.value = ahead.since(start);
  ahead.skip([](char c) { return c == ' ' || c == '"'; });
  cursor = ahead;
  return cursor.take('/') ? TokenKind::setup : TokenKind::word;
}

TokenKind kind_of_signs(std::string_view text) {
  Cursor cursor(text);
  const std::size_t dashes = cursor.skip([](char c) { return c == '-'; });
  if (!cursor.at_end()) return TokenKind::sign;
  // Word processors turn "--" into a long dash.
  return dashes == 2 || text == "—" ? TokenKind::null_move : TokenKind::dots;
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
      return cursor.skip_digits() > 0 ? TokenKind::glyph : TokenKind::word;
    case '!':
    case '?': return run(TokenKind::strength, is_strength);
    case '.': return run(TokenKind::dots, [](char c) { return c == '.'; });
    case '+':
    case '=':
    case '#':
    case '-':
      run(TokenKind::sign, [](char c) { return is_one_of(c, "+=#-/"); });
      return kind_of_signs(token.value);
    default: return lex_word(cursor, token);
  }
}

}  // namespace

bool skip_filler(Cursor& cursor) {
  bool empty_line = false;
  for (;;) {
    const std::size_t line = cursor.line();
    cursor.skip([](char c) { return Cursor::is_blank(c) || c == ',' || c == ';'; });
    empty_line |= cursor.line() > line + 1;
    // In the middle of a word, "%" is a slip that must not hide the rest of its line.
    if (cursor.peek() == '%' && !is_word_part(cursor.before()) && cursor.before() != '-') {
      cursor.skip_line();
    } else if (cursor.peek() != '\\' || !cursor.take("\\n")) {  // Some exporters escape line ends.
      return empty_line;
    }
  }
}

Token next_token(Cursor& cursor) {
  const Cursor before = cursor;
  Token token{.after_empty_line = skip_filler(cursor)};
  const Cursor start = cursor;
  token.attached = start.since(before).empty();
  token.line = start.line();
  token.starts_line = start.line() > before.line() || before.before() == '\n';
  token.kind = lex(cursor, token);
  token.text = cursor.since(start);
  return token;
}

bool ends_game(const Token& token, Cursor after) {
  if (token.kind != TokenKind::star) return token.kind == TokenKind::result;
  if (token.attached) return skip_filler(after) || after.at_end() || after.peek() == '[';
  after.skip_spaces();
  if (!is_word_part(after.peek())) return true;
  const Token next = next_token(after);
  return !next.is_move() && !next.is_later_number();
}

bool is_mistyped_move(const Token& token) {
  if (token.kind != TokenKind::word) return false;
  std::size_t digits = 0;
  std::size_t letters = 0;
  std::size_t signs = 0;
  for (Cursor cursor(token.text); !cursor.at_end(); cursor.advance()) {
    const char c = cursor.peek();
    const bool like_letter = (is_letter(c) && c != 'x') || c == Cursor::foreign;
    ++(is_digit(c) ? digits : like_letter ? letters : signs);
  }
  // A slip leaves a move with about as many digits as letters, and a sign unless it was compact.
  return digits > 0 && letters <= digits + 2 && (signs > 0 || digits > 2);
}

std::optional<Scores> take_scores(Cursor& cursor) {
  Cursor ahead = cursor;
  const auto first = take_score(ahead);
  const bool has_signs = ahead.take('+') || ahead.take("- -") || ahead.take("--");
  if (!first) return std::nullopt;
  ahead.skip_spaces();
  if (!ahead.take('-') && !ahead.take(':') && !has_signs) return std::nullopt;
  ahead.skip_spaces();
  const auto second = take_score(ahead);
  if (!second) return std::nullopt;
  if (has_signs && !ahead.take('+')) ahead.take('-');
  cursor = ahead;
  return Scores{*first, *second};
}

}  // namespace tavli::record
