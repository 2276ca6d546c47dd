#include "record/titles.hpp"

#include <optional>

namespace tavli::record {
namespace {

/// A whole file may be one line, so only its beginning is looked at.
constexpr std::size_t most_surveyed_bytes = 1000;

/// Dates, as in "12-03-24" and "2023/24", and boards, as in "10x10", only look like moves.
bool is_date_or_board(std::string_view text) {
  if (const auto sides = words_of(text, "x"); sides.size() == 2) return sides[0] == sides[1];
  if (text.find_first_not_of("0123456789-/.:") != std::string_view::npos) return false;
  const auto parts = words_of(text, text.find('-') != std::string_view::npos ? "-" : "/");
  const auto fits = [](auto part) { return part.size() <= 2 || is_year(part); };
  return std::ranges::all_of(parts, fits) &&
         (parts.size() == 3 || std::ranges::any_of(parts, is_year));
}

/// A slip in a short algebraic move, such as "e4d" or "bs5". Prose has no such words.
bool is_jumbled_move(std::string_view text) {
  const auto is_small = [](char c) { return c >= 'a' && c <= 'z'; };
  return text.size() == 3 && text[0] >= 'a' && text[0] <= 'h' &&
         std::ranges::count_if(text, is_small) == 2 && std::ranges::any_of(text, is_digit);
}

/// Weighs the words of a line against its moves.
class Evidence {
 public:
  void take(const Token& token) {
    using enum Token::Kind;
    const bool is_good = token.is_move() || (token.is_compact_move() && !is_year(token.text));
    const bool is_like_move = (is_good || is_mistyped_move(token) || is_jumbled_move(token.text)) &&
                              (token.kind == digits || !is_date_or_board(token.text));
    if (is_like_move) {
      opens_with_move_ |= words_ == 0;
      numbered_ |= after_number_ && (token.is_move() || words_ == 0);
      ++(is_good ? moves_ : near_moves_);
    } else if (token.is_compact_move() && !token.attached) {
      ++years_;
    } else if (token.kind == word || token.kind == loose_tag || token.kind == broken_tag) {
      ++words_;
    }
    has_number_ |= token.is_first_number();
    has_result_ |= token.kind == result;
    has_ending_ |= token.kind == result || token.kind == star;
    after_number_ = token.kind == number || (token.kind == dots && after_number_);
  }

  /// The words so far have ended in a colon.
  void take_label() {
    words_ = 1;
    is_labelled_ = true;
  }

  bool has_moves() const { return moves_ + near_moves_ > 0; }
  bool is_decisive() const { return numbered_ || (moves_ > 0 && has_ending_ && words_ == 0); }
  bool has_words() const { return words_ > 0; }
  bool has_result() const { return has_result_; }

  LineKind verdict() const {
    const int weight = moves_ + near_moves_ + (has_ending_ ? 1 : 0);
    if (numbered_) return LineKind::game;
    if (opens_with_move_) return weight + years_ > words_ ? LineKind::game : LineKind::doubtful;
    if (words_ == 0) return years_ > 0 && years_ + weight > 1 ? LineKind::game : LineKind::title;
    if (!has_moves() || (weight < 2 && !has_number_)) return LineKind::title;
    const bool outweighs_words = weight > words_ + 1 || (is_labelled_ && has_ending_);
    return moves_ > 0 && outweighs_words ? LineKind::game : LineKind::doubtful;
  }

 private:
  int moves_ = 0;
  int near_moves_ = 0;
  int years_ = 0;  ///< "1923" is a move only among moves.
  int words_ = 0;
  bool opens_with_move_ = false;
  bool after_number_ = false;
  bool has_number_ = false;
  bool numbered_ = false;
  bool is_labelled_ = false;
  bool has_result_ = false;
  bool has_ending_ = false;
};

/// What is left of a tag without its first bracket, or a position outside any tag.
bool has_remains_of_tag(std::string_view line) {
  const auto has = [line](std::string_view part) { return line.find(part) != line.npos; };
  return line.starts_with('[') || has("\"]") || (has(":W") && has(":B"));
}

}  // namespace

bool is_year(std::string_view text) {
  return text.size() == 4 && (text.starts_with("19") || text.starts_with("20"));
}

LineSurvey survey_line(const Cursor& start) {
  if (start.peek() == '{') return {LineKind::game, start};
  if (Cursor ahead = start; start.peek() == '[' && next_token(ahead).is_tag()) {
    return {LineKind::game, start};
  }
  std::string_view line = start.rest().substr(0, most_surveyed_bytes);
  line = line.substr(0, line.find('\n'));
  const auto in_file = [&start](const Cursor& place) {
    return Cursor({place.rest().data(), start.rest().data() + start.rest().size()}, start.line());
  };

  constexpr int most_stray_brackets = 4;
  int stray_brackets = 0;
  Evidence evidence;
  Cursor game_start = start;
  Cursor cursor(line);
  for (Cursor before = cursor; !cursor.at_end() && !evidence.is_decisive(); before = cursor) {
    const Token token = next_token(cursor);
    if (token.kind == Token::Kind::tag || token.kind == Token::Kind::setup) {
      // A broken tag before it belongs to the game, which reports it.
      const bool after_title =
          !evidence.has_moves() && !has_remains_of_tag(before.since(Cursor(line)));
      return {LineKind::game, after_title ? in_file(before) : game_start};
    }
    if (evidence.has_words() && !evidence.has_moves() && !line.starts_with('[')) {
      if (token.is_first_number()) game_start = in_file(before);
      if (token.kind != Token::Kind::roll && token.text.ends_with(':')) {
        game_start = in_file(cursor);
        evidence.take_label();
        continue;
      }
    }
    evidence.take(token);
    // A stray bracket must not hide the moves after it.
    const bool is_open = token.kind == Token::Kind::unclosed_comment ||
                         (token.kind == Token::Kind::broken_tag && !token.text.ends_with(']'));
    if (is_open && !token.starts_line && stray_brackets++ < most_stray_brackets) {
      cursor = before;
      skip_filler(cursor);
      cursor.advance();
    }
  }
  LineKind kind = evidence.verdict();
  if (kind == LineKind::title && (has_remains_of_tag(line) || line.size() == most_surveyed_bytes)) {
    kind = LineKind::doubtful;
  }
  return {kind, game_start, evidence.has_words(), evidence.has_result()};
}

Token next_token_or_prose(Cursor& cursor) {
  Token token = next_token(cursor);
  if (token.kind != Token::Kind::word || !token.starts_line) return token;
  const Cursor start({token.text.data(), cursor.rest().data() + cursor.rest().size()}, token.line);
  if (survey_line(start).kind == LineKind::game) return token;
  cursor.skip([](char c) { return c != '\n' && c != '{'; });
  token.text = cursor.since(start);
  return token;
}

}  // namespace tavli::record
