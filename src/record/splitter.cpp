#include "record/splitter.hpp"

#include <optional>
#include <utility>

#include "record/lexer.hpp"
#include "record/limits.hpp"

namespace tavli::record {
namespace {

bool is_move(const Token& token) {
  return token.kind == Token::Kind::move || token.kind == Token::Kind::roll;
}

/// Whether the rest of the line is prose, such as a title, rather than the beginning of a game.
bool is_prose(Cursor cursor) {
  const std::size_t line = cursor.line();
  bool has_words = false;
  bool has_moves = false;
  Token::Kind previous{};
  // A whole file may be one line, so only its beginning is looked at.
  for (int left = 64; left > 0; --left) {
    Cursor ahead = cursor;
    skip_filler(ahead);
    if (ahead.at_end() || ahead.line() != line) break;
    if (ahead.peek() == '{') return has_words;
    const Token token = next_token(cursor);
    const bool numbered = previous == Token::Kind::number || previous == Token::Kind::dots;
    const bool compact_move = token.kind == Token::Kind::digits && token.text.size() == 4;
    if (!token.name.empty() || token.kind == Token::Kind::setup) return false;
    if (numbered && (is_move(token) || (compact_move && !token.attached && !has_words)))
      return false;
    if (token.kind == Token::Kind::result || token.kind == Token::Kind::star) {
      if (has_moves && !has_words) return false;
    }
    has_moves |= is_move(token);
    has_words |= token.kind == Token::Kind::junk || token.kind == Token::Kind::digits ||
                 token.kind == Token::Kind::broken_tag;
    previous = token.kind;
  }
  return has_words || !has_moves;
}

/// Moves to the first token of the next game.
void skip_prose(Cursor& cursor) {
  for (skip_filler(cursor); !cursor.at_end() && is_prose(cursor); skip_filler(cursor)) {
    cursor.skip_line();
  }
  // A title may share its line with the game, as in "Game 2: 1. 32-28".
  for (Cursor ahead = cursor;; cursor = ahead) {
    const Token::Kind kind = next_token(ahead).kind;
    if (kind != Token::Kind::junk && kind != Token::Kind::digits) break;
  }
  skip_filler(cursor);
}

/// Follows one game's tokens to its end.
class GameBounds {
 public:
  explicit GameBounds(const Cursor& start) : end_(start) {
    for (Cursor cursor = start; admits(next_token(cursor), cursor);) end_ = cursor;
  }

  const Cursor& end() const { return end_; }
  std::optional<Notation> move_notation() const { return move_notation_; }
  std::string_view position() const { return position_; }
  bool is_only_comment() const { return stage_ == Stage::nothing; }

 private:
  enum class Stage : std::uint8_t { nothing, tags, moves, ended };

  bool admits(const Token& token, const Cursor& after) {
    using enum Token::Kind;
    if (token.kind == Token::Kind::end) return false;
    if (token.kind == comment) return stage_ != Stage::ended || !token.after_empty_line;
    if (stage_ == Stage::ended) return token.kind == star || token.kind == result;
    // A comment that stands above a title belongs to no game.
    if (stage_ == Stage::nothing && token.kind == junk) return false;
    if (stage_ == Stage::moves && token.kind == junk && is_next_title(token)) return false;
    if (token.kind == tag || token.kind == broken_tag) return admits_tag(token);
    // Games with neither tags nor results are told apart by their numbering.
    if (token.text == "1." && token.after_empty_line && move_notation_ && depth_ == 0) return false;

    if (is_move(token) && !move_notation_) {
      const Notation squares = is_digit(token.text[0]) ? Notation::numeric : Notation::algebraic;
      move_notation_ = token.kind == roll ? Notation::dice : squares;
    }
    if (token.kind == open) ++depth_;
    if (token.kind == close && depth_ > 0) --depth_;
    // Stray words among the tags spoil the game, but do not split it in two.
    if (token.kind != junk) stage_ = Stage::moves;
    if (depth_ == 0 && ends_game(token, after)) stage_ = Stage::ended;
    return true;
  }

  /// A game with no result may be followed by the next one's title. Only its first stray word is
  /// asked about, which keeps the time linear.
  bool is_next_title(const Token& word) {
    if (std::exchange(has_stray_word_, true) || !word.after_empty_line || depth_ > 0) return false;
    Cursor ahead = end_;
    skip_prose(ahead);
    const Token next = next_token(ahead);
    return next.kind == Token::Kind::tag || next.text == "1.";
  }

  bool admits_tag(const Token& tag) {
    if (stage_ == Stage::moves) return tag.name.empty();
    if (tag.after_empty_line && stage_ == Stage::tags) last_gap_ = end_;
    stage_ = Stage::tags;
    if (tag.name.empty() || names_.size() > most_tags) return true;

    // A game may have tags and nothing else. The next one shows by repeating them.
    const auto same = [&tag](std::string_view name) { return same_word(name, tag.name); };
    const bool is_position = same("FEN");
    if (std::ranges::any_of(names_, same)) {
      if (last_gap_) end_ = *last_gap_;
      if (last_gap_ || is_position || (same(names_.front()) && names_.size() > 1)) return false;
    }
    if (is_position) position_ = tag.value;
    names_.push_back(tag.name);
    return true;
  }

  Cursor end_;
  Stage stage_ = Stage::nothing;
  std::size_t depth_ = 0;
  bool has_stray_word_ = false;
  std::vector<std::string_view> names_;
  std::optional<Cursor> last_gap_;
  std::optional<Notation> move_notation_;
  std::string_view position_;
};

}  // namespace

Notation notation_of_position(std::string_view text) {
  if (text.find('x') != std::string_view::npos) return Notation::dice;
  const bool has_files = text.find_first_of("acdefgh") != std::string_view::npos;
  return has_files ? Notation::algebraic : Notation::numeric;
}

std::vector<Passage> split_games(std::string_view text) {
  std::vector<Passage> passages;
  std::optional<Notation> file_notation;
  Cursor cursor(text);
  for (skip_prose(cursor); !cursor.at_end(); skip_prose(cursor)) {
    const GameBounds game(cursor);
    if (game.move_notation() && !file_notation) {
      for (Passage& earlier : passages) earlier.notation = *game.move_notation();
    }
    if (game.move_notation()) file_notation = game.move_notation();
    const std::string_view passage = game.end().since(cursor);
    if (!game.is_only_comment()) {
      passages.push_back(
          {passage, cursor.line(), file_notation.value_or(notation_of_position(game.position()))});
    } else if (!passages.empty()) {
      passages.back().text = {passages.back().text.data(), passage.data() + passage.size()};
    }
    cursor = game.end();
  }
  return passages;
}

}  // namespace tavli::record
