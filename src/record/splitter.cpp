#include "record/splitter.hpp"

#include <optional>
#include <utility>

#include "record/limits.hpp"
#include "record/titles.hpp"

namespace tavli::record {
namespace {

/// A game may have tags and nothing else, and then the next one shows only by repeating them. One
/// repeat alone is a slip, unless an empty line stands between the two or it is a second position.
class TagSection {
 public:
  /// Where the game ended, if this tag shows that it has. `before` is just before the tag.
  std::optional<Cursor> take(const Token& tag, const Cursor& before) {
    if (names_.size() > most_tags) return std::nullopt;
    if (tag.after_empty_line && !names_.empty()) {
      gap_ = before;
      names_before_gap_ = names_.size();
      ++gaps_;
    }
    const auto same = [&tag](std::string_view name) { return same_word(name, tag.name); };
    const auto earlier =
        static_cast<std::size_t>(std::ranges::find_if(names_, same) - names_.begin());
    const bool is_position = same("FEN");
    if (earlier < names_.size()) {
      const bool double_spaced = gaps_ > 1 && gaps_ == names_.size();
      if (earlier < names_before_gap_ && !double_spaced) return gap_;
      if (repeat_ && !same(repeated_name_)) return repeat_;
      if (is_position && tag.value != position_) return before;
      if (!repeat_) repeat_ = before;
      repeated_name_ = tag.name;
    }
    if (is_position) position_ = tag.value;
    names_.push_back(tag.name);
    return std::nullopt;
  }

  std::string_view position() const { return position_; }
  bool has(std::string_view name) const {
    return std::ranges::any_of(names_, [name](auto own) { return same_word(own, name); });
  }

 private:
  std::vector<std::string_view> names_;
  std::string_view position_;
  std::optional<Cursor> gap_;
  std::size_t gaps_ = 0;
  std::size_t names_before_gap_ = 0;
  std::optional<Cursor> repeat_;
  std::string_view repeated_name_;
};

/// Follows one game's tokens to its end.
class GameBounds {
 public:
  explicit GameBounds(const Cursor& start) : end_(start) {
    for (Cursor cursor = start;; end_ = cursor) {
      const Token token = stage_ == Stage::tags ? next_token_or_prose(cursor) : next_token(cursor);
      if (!admits(token, cursor)) break;
    }
  }

  const Cursor& end() const { return end_; }
  std::optional<Notation> move_notation() const { return move_notation_; }
  std::string_view position() const { return tags_.position(); }
  bool is_only_comment() const { return stage_ == Stage::comments; }

 private:
  enum class Stage : std::uint8_t { start, comments, tags, moves, ended };

  bool admits(const Token& token, const Cursor& after) {
    using enum Token::Kind;
    if (token.kind == Token::Kind::end) return false;
    if (token.kind == comment) {
      if (stage_ == Stage::start) stage_ = Stage::comments;
      return stage_ != Stage::ended || !token.after_empty_line;
    }
    if (stage_ == Stage::ended)
      return token.kind == star || token.kind == result ||
             (token.kind == sign && !token.starts_line);
    if (stage_ == Stage::comments && is_prose_next()) return false;
    if (stage_ == Stage::moves && begins_next_game(token, after)) return false;
    if (stage_ != Stage::moves && token.fits_among_tags()) {
      stage_ = Stage::tags;
      const auto earlier_end = token.is_tag() ? tags_.take(token, end_) : std::nullopt;
      if (earlier_end) end_ = *earlier_end;
      return !earlier_end;
    }

    if (token.is_move() || token.is_compact_move()) take_move(token);
    if (token.kind == number && depth_ == 0) moves_at_number_ = moves_;
    if (token.kind == setup && depth_ == 0) moves_ = 0;
    if (token.kind == open) ++depth_;
    if (token.kind == close && depth_ > 0) --depth_;
    stage_ = depth_ == 0 && is_last(token, after) ? Stage::ended : Stage::moves;
    return true;
  }

  void take_move(const Token& move) {
    if (depth_ == 0) ++moves_;
    if (move_notation_) return;
    const Notation squares = is_digit(move.text[0]) ? Notation::numeric : Notation::algebraic;
    move_notation_ = move.kind == Token::Kind::roll ? Notation::dice : squares;
  }

  bool is_prose_next() const {
    Cursor ahead = end_;
    skip_filler(ahead);
    const LineSurvey line = survey_line(ahead);
    return line.kind != LineKind::game && line.has_words;
  }

  /// Whether a lone tag belongs to this game's moves. Only a position lets a game begin past
  /// move 1.
  bool is_stray(const Token& tag, Cursor after) const {
    const Token next = next_token(after);
    if (same_word(tag.name, "Result") && !tags_.has("Result")) {
      const bool stands_apart = next.after_empty_line && (next.is_tag() || !tag.after_empty_line);
      if (stands_apart || next.kind == Token::Kind::end) return true;
    }
    if (tag.after_empty_line || same_word(tag.name, "FEN")) return false;
    if (next.kind == Token::Kind::number) return next.is_later_number();
    return moves_at_number_ && !tag.starts_line && !next.is_tag();
  }

  /// A star that stands apart is only a mark if the numbering goes on across it.
  bool is_last(const Token& token, Cursor after) const {
    if (ends_game(token, after)) return true;
    if (token.kind != Token::Kind::star || token.attached) return false;
    const bool awaits_reply = moves_at_number_ && *moves_at_number_ + 1 == moves_;
    if (const Token next = next_token(after); next.is_move()) return !awaits_reply;
    // In "* 2) 1. 32-28" the number was a game's.
    return next_token(after).is_first_number();
  }

  /// A game with no result ends at the next one's tags, title or first move.
  bool begins_next_game(const Token& token, Cursor after) {
    if (token.kind == Token::Kind::tag) return !is_stray(token, after);
    // Anything else in brackets among the moves is likelier a remark, such as "[see diagram]".
    if (token.kind == Token::Kind::loose_tag) {
      const bool is_capital = token.name[0] != lowered(token.name[0]);
      return token.starts_line && (is_capital || token.after_empty_line);
    }
    if (depth_ > 0 || !token.starts_line) return false;
    if (token.is_first_number() && moves_ > 0) {
      if (token.after_empty_line) return true;
      return moves_at_number_ && moves_ > 1 && next_token(after).kind != Token::Kind::dots;
    }
    if (token.is_first_reply() && moves_ > 1 && move_notation_ == Notation::dice) return true;
    return token.after_empty_line && is_title_next();
  }

  /// Whether titles come next, and after them a game. Closing words with a result are no title.
  bool is_title_next() {
    Cursor ahead = end_;
    if (ahead.line() < surveyed_until_) return false;  // This keeps the time linear.
    bool has_words = false;
    bool has_result = false;
    for (skip_filler(ahead); !ahead.at_end();) {
      const LineSurvey line = survey_line(ahead);
      if (line.kind == LineKind::game) {
        has_words |= !line.game_start.since(ahead).empty();
        ahead = line.game_start;
        break;
      }
      has_words |= line.has_words;
      ahead.skip_line();
      const bool stands_apart = skip_filler(ahead);
      has_result |= line.has_result && (stands_apart || !line.has_words);
    }
    surveyed_until_ = ahead.line();
    const Token next = next_token(ahead);
    return has_words && !has_result && (next.is_tag() || next.is_first_number());
  }

  Cursor end_;
  Stage stage_ = Stage::start;
  TagSection tags_;
  std::size_t depth_ = 0;
  std::size_t moves_ = 0;                       ///< Of the main line, since its last set-up.
  std::optional<std::size_t> moves_at_number_;  ///< As the last move number came, if any has.
  std::size_t surveyed_until_ = 0;
  std::optional<Notation> move_notation_;
};

/// Takes remarks in parentheses, if nothing else follows on their last line.
bool take_parentheses(Cursor& cursor) {
  Cursor ahead = cursor;
  while (ahead.peek() == '(' || (ahead.peek() == '{' && cursor.peek() == '(')) {
    int depth = 0;
    do {
      const Token token = next_token(ahead);
      if (token.kind == Token::Kind::end || token.is_tag() || token.after_empty_line) return false;
      if (token.kind == Token::Kind::open) ++depth;
      if (token.kind == Token::Kind::close) --depth;
    } while (depth > 0);
    ahead.skip([](char c) { return c != '\n' && (Cursor::is_blank(c) || c == '.'); });
  }
  if (ahead.since(cursor).empty() || !(ahead.at_end() || ahead.peek() == '\n')) return false;
  cursor = ahead;
  return true;
}

class Splitter {
 public:
  explicit Splitter(std::string_view text) : cursor_(text) {}

  std::vector<GameText> split() && {
    for (pass_prose(); !cursor_.at_end(); pass_prose()) take_game();
    if (!games_.empty()) std::ranges::move(waiting_, std::back_inserter(games_.back().margins));
    return std::move(games_);
  }

 private:
  /// Moves to the first token of the next game.
  void pass_prose() {
    const std::size_t last_line = cursor_.line();
    // Words that follow a game closely, and lead up to no other, are about that game.
    bool follows_game = !skip_filler(cursor_) && !games_.empty();
    std::vector<Margin> closing_words;
    while (!cursor_.at_end()) {
      const Cursor start = cursor_;
      const LineSurvey line = survey_line(start);
      const bool is_no_title = start.line() == last_line || line.kind == LineKind::game;
      if (!games_.empty() && is_no_title && take_parentheses(cursor_)) {
        std::ranges::move(std::exchange(closing_words, {}),
                          std::back_inserter(games_.back().margins));
        games_.back().margins.push_back({Margin::Kind::words, cursor_.since(start), start.line()});
        follows_game = !skip_filler(cursor_);
        continue;
      }
      if (line.kind == LineKind::game) {
        cursor_ = line.game_start;
        skip_filler(cursor_);
        return;
      }
      cursor_.skip_line();
      Margin margin{Margin::Kind::words, cursor_.since(start), start.line()};
      if (follows_game && line.has_words && start.line() == last_line) {
        games_.back().margins.push_back(margin);
      } else if (line.kind == LineKind::doubtful) {
        margin.kind = Margin::Kind::skipped_line;
        waiting_.push_back(margin);
      } else if (follows_game && line.has_words) {
        closing_words.push_back(margin);
      }
      if ((skip_filler(cursor_) || cursor_.at_end()) && std::exchange(follows_game, false)) {
        std::ranges::move(closing_words, std::back_inserter(games_.back().margins));
      }
    }
  }

  void take_game() {
    const GameBounds game(cursor_);
    const std::string_view text = game.end().since(cursor_);
    if (game.is_only_comment()) {
      auto& margins = games_.empty() ? waiting_ : games_.back().margins;
      margins.push_back({Margin::Kind::comments, text, cursor_.line()});
    } else {
      if (game.move_notation() && !notation_) {
        for (GameText& earlier : games_) earlier.notation = *game.move_notation();
      }
      if (game.move_notation()) notation_ = game.move_notation();
      games_.push_back({text, cursor_.line(),
                        notation_.value_or(notation_of_position(game.position())),
                        std::exchange(waiting_, {})});
    }
    cursor_ = game.end();
  }

  Cursor cursor_;
  std::vector<GameText> games_;
  std::vector<Margin> waiting_;  ///< For the next game.
  std::optional<Notation> notation_;
};

}  // namespace

Notation notation_of_position(std::string_view text) {
  if (text.find('x') != std::string_view::npos) return Notation::dice;
  const bool has_files = text.find_first_of("acdefgh") != std::string_view::npos;
  return has_files ? Notation::algebraic : Notation::numeric;
}

std::vector<GameText> split_games(std::string_view text) { return Splitter(text).split(); }

}  // namespace tavli::record
