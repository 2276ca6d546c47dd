#include "record/reader.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/ascii.hpp"
#include "record/limits.hpp"
#include "record/numbering.hpp"
#include "record/replay.hpp"
#include "record/results.hpp"
#include "record/tags.hpp"
#include "record/titles.hpp"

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

std::string tag_value(const Token& token) {
  constexpr std::string_view entity = "&quot;";
  const bool is_loose = token.kind == Token::Kind::loose_tag;
  std::string text;
  for (const char c : token.value) {
    if (c == '"' && text.ends_with('\\')) text.pop_back();
    text += c;
    if (is_loose && text.ends_with(entity))
      text.replace(text.size() - entity.size(), text.npos, "\"");
  }
  return std::string(trimmed(plain_text(text)));
}

/// Whether a lost pair of brackets has run two tags together, as in [White "A" Black "B"].
bool holds_second_tag(std::string_view value) {
  return std::ranges::any_of(
      std::array{tag::player[Side::white], tag::player[Side::black], tag::result, tag::position},
      [value](std::string_view name) {
        return value.find("\" " + std::string(name) + " \"") != value.npos;
      });
}

/// Whether it is a position under a name that is one letter from FEN.
bool is_misspelt_position(const Tag& found) {
  if (found.name.size() != tag::position.size() || found.value.find(":W") == std::string::npos)
    return false;
  int slips = 0;
  for (std::size_t at = 0; at < found.name.size(); ++at)
    slips += lowered(found.name[at]) != lowered(tag::position[at]) ? 1 : 0;
  return slips == 1;
}

Fault fault_at(Fault::Cause cause, std::size_t line, std::string_view text) {
  return {.cause = cause, .line = line, .detail = shortened(text)};
}

class Reader {
 public:
  explicit Reader(const GameText& game) : game_(game), cursor_(game.text, game.line) {
    record_.line = game.line;
    record_.items.reserve(std::min<std::size_t>(game.text.size() / 7, 256));
  }

  Result<Reading, Fault> read() && {
    take_margins([this](const Margin& margin) { return margin.line < game_.line; });
    for (Token token = next(); token.kind != Token::Kind::end; token = next()) {
      if (auto fault = take(token)) return *std::move(fault);
      if (auto fault = check_limits(token.line)) return *std::move(fault);
    }
    if (!open_lines_.empty()) return Fault{Fault::Cause::unclosed_variation, open_lines_.back()};
    end_words();
    // What Tavli wrote itself has no slips, so there they are damage.
    if (damage_ && record_.find(tag::format) != nullptr) return *std::move(damage_);
    take_unusual_ending();
    take_margins([this](const Margin& margin) { return margin.line >= game_.line; });
    if (auto fault = check_limits(game_.line)) return *std::move(fault);
    name_players(record_);
    return Reading{std::move(record_), std::move(warnings_)};
  }

  Record read_tags() && {
    for (Token token = next(); token.fits_among_tags(); token = next()) {
      if (take(token) || check_limits(token.line)) break;
    }
    record_.items.clear();
    name_players(record_);
    return std::move(record_);
  }

 private:
  /// Words outside braces, from the first of them on.
  struct Words {
    Token first;
    std::string_view text;
    std::size_t open_brackets = 0;
  };

  Token next() { return in_tags_ ? next_token_or_prose(cursor_) : next_token(cursor_); }

  std::optional<Fault> check_limits(std::size_t line) const {
    if (record_.items.size() > most_items)
      return past_limit(Fault::Cause::too_long, most_items, line);
    if (record_.tags.size() > most_tags)
      return past_limit(Fault::Cause::too_many_tags, most_tags, line);
    return std::nullopt;
  }

  std::optional<Fault> take(const Token& token) {
    using enum Token::Kind;
    if (words_ && extends_words(token)) return std::nullopt;
    end_words();
    in_tags_ &= token.fits_among_tags();
    switch (token.kind) {
      case tag:
      case loose_tag:
      case broken_tag: take_tag(token); break;
      case number: take_number(token.value); break;
      case null_move:
        if (!open_lines_.empty()) return add_move(token, std::string(null_move_text));
        [[fallthrough]];
      case dots:
        // A lone dot is what a slip leaves of a number, and says nothing of whose move it is.
        if (number_ || token.text != ".")
          number_ = MoveNumber{number_.value_or(MoveNumber{}).value, true};
        break;
      case move: return add_move(token, respelt_move(token.text));
      case digits: return take_compact_move(token);
      case roll: return take_dice_play(token);
      case result:
      case star: take_ending(token); break;
      case strength: take_strength(token); break;
      case glyph: add(Item::Kind::glyph, token.line, std::string(token.text)); break;
      case comment:
      case sign: take_comment(token); break;
      case setup:
        if (open_lines_.empty()) numbers_.start_anew();
        add(Item::Kind::setup, token.line, one_line(token.value));
        break;
      case open: return open_variation(token);
      case close: return close_variation(token);
      case unclosed_comment: return Fault{Fault::Cause::unclosed_comment, token.line};
      case word: return begin_words(token);
      case end: break;
    }
    return std::nullopt;
  }

  static Fault unexpected(const Token& token) {
    return fault_at(Fault::Cause::unexpected_text, token.line, token.text);
  }

  void warn(Fault::Cause cause, std::size_t line, std::string_view text) {
    if (warnings_.size() < most_items) warnings_.push_back(fault_at(cause, line, text));
  }

  void add(Item::Kind kind, std::size_t line, std::string text = {}) {
    record_.items.push_back({.kind = kind, .text = std::move(text), .line = line});
  }

  bool follows(Item::Kind kind) const {
    return !record_.items.empty() && record_.items.back().kind == kind;
  }

  template <class Test>
  void take_margins(Test is_due) {
    for (const Margin& margin : game_.margins) {
      if (!is_due(margin)) continue;
      if (margin.kind == Margin::Kind::words) keep_as_comment(margin.text, margin.line);
      if (margin.kind == Margin::Kind::skipped_line) {
        warn(margin.text.starts_with('[') ? Fault::Cause::skipped_tag : Fault::Cause::skipped_line,
             margin.line, margin.text);
      }
      if (margin.kind != Margin::Kind::comments) continue;
      for (Cursor cursor(margin.text, margin.line); !cursor.at_end();)
        take_comment(next_token(cursor));
    }
  }

  void take_tag(const Token& token) {
    if (token.kind == Token::Kind::broken_tag || !in_tags_ || holds_second_tag(token.value)) {
      if (!damage_) damage_ = fault_at(Fault::Cause::broken_tag, token.line, token.text);
      const bool is_misplaced = token.kind == Token::Kind::tag && !in_tags_;
      return warn(is_misplaced ? Fault::Cause::misplaced_tag : Fault::Cause::skipped_tag,
                  token.line, token.text);
    }
    Tag tag = normal_tag({as_ascii(token.name), tag_value(token), token.line});
    if (is_misspelt_position(tag))
      return warn(Fault::Cause::misspelt_position, token.line, token.text);
    if (same_word(tag.name, tag::result) && is_mistyped_result(tag.value))
      warn(Fault::Cause::bad_tag, token.line, token.text);
    const Tag* const earlier = record_.find(tag.name);
    if (earlier != nullptr && earlier->value != tag.value) {
      warn(Fault::Cause::repeated_tag, token.line, token.text);
    }
    record_.tags.push_back(std::move(tag));
  }

  void take_comment(const Token& token) {
    const std::size_t brace = token.value.find('{');
    if (brace != std::string_view::npos) warn(Fault::Cause::open_comment, token.line, token.text);
    add(Item::Kind::comment, token.line, one_line(token.value));
  }

  void keep_as_comment(std::string_view words, std::size_t line) {
    add(Item::Kind::comment, line, one_line(words));
    warn(Fault::Cause::words_as_comment, line, words);
  }

  /// Words become a comment before a game's first move, and after the last move of a line. Anywhere
  /// else they may have been meant as a move.
  std::optional<Fault> begin_words(const Token& token) {
    if (is_mistyped_move(token) && (!in_tags_ || token.text.find(' ') == token.text.npos)) {
      return unexpected(token);
    }
    words_ = Words{token, token.text};
    if (!stray_word_ && !in_tags_) {
      stray_word_ = token;
      stray_depth_ = open_lines_.size();
    }
    if (!damage_) damage_ = unexpected(token);
    return std::nullopt;
  }

  bool extends_words(const Token& token) {
    using enum Token::Kind;
    Words& words = *words_;
    if (in_tags_ && (token.starts_line || token.kind == number)) return false;
    const bool is_prose = token.kind == word || token.kind == number || token.kind == dots ||
                          token.kind == strength || token.kind == sign ||
                          (token.kind == digits && !(token.is_compact_move() && is_compact_)) ||
                          (token.kind == close && words.open_brackets > 0) || token.kind == open;
    if (!is_prose) return false;
    if (token.kind == open) ++words.open_brackets;
    if (token.kind == close) --words.open_brackets;
    words.text = {words.text.data(), token.text.data() + token.text.size()};
    return true;
  }

  void end_words() {
    if (!words_) return;
    const Words words = *std::exchange(words_, std::nullopt);
    keep_as_comment(words.text, words.first.line);
    // A move on the same line shows that the words were no line of prose.
    if (in_tags_) words_before_moves_ = words.first;
  }

  void take_number(std::string_view text) {
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    number_ = MoveNumber{read_number<std::uint16_t>(digits).value_or(1), digits != text};
  }

  std::optional<Fault> add_move(const Token& token, std::string text,
                                std::optional<Roll> roll = {}) {
    if (stray_word_) return unexpected(*stray_word_);
    if (words_before_moves_) {
      const Token words = *std::exchange(words_before_moves_, std::nullopt);
      if (words.line == token.line && !number_) return unexpected(words);
    }
    const auto number = std::exchange(number_, std::nullopt);
    if (join_to_capture(text)) {
      numbers_.start_anew();
      return std::nullopt;
    }
    if (open_lines_.empty() && numbers_.finds_fault(number)) {
      warn(Fault::Cause::misnumbered, token.line,
           std::to_string(number.value_or(MoveNumber{}).value));
    }
    record_.items.push_back({Item::Kind::move, std::move(text), roll, number, token.line});
    return std::nullopt;
  }

  /// Some sites write each hop of a capture as a move. No reply could start where a capture ends.
  bool join_to_capture(std::string_view hop) {
    const std::size_t sign = hop.find('x');
    if (sign == std::string_view::npos) return false;
    const auto last =
        std::find_if(record_.items.rbegin(), record_.items.rend(), [](const Item& item) {
          return item.kind != Item::Kind::comment && item.kind != Item::Kind::glyph &&
                 item.kind != Item::Kind::strength;
        });
    if (last == record_.items.rend() || last->kind != Item::Kind::move) return false;
    const std::size_t last_sign = last->text.rfind('x');
    if (last_sign == std::string::npos) return false;
    if (std::string_view(last->text).substr(last_sign + 1) != hop.substr(0, sign)) return false;
    last->text += hop.substr(sign);
    return true;
  }

  std::optional<Fault> take_compact_move(const Token& token) {
    if (!token.is_compact_move()) return unexpected(token);
    // Among moves with signs, "(1972)" is a year.
    const bool stands_alone = follows(Item::Kind::open) && !number_ && cursor_.peek() == ')';
    if (!is_compact_ && stands_alone && is_year(token.text)) {
      add(Item::Kind::comment, token.line, std::string(token.text));
      return std::nullopt;
    }
    is_compact_ = true;
    return add_move(token, respelt_move(std::string(token.text).insert(2, "-")));
  }

  std::optional<Fault> take_dice_play(const Token& token) {
    const std::string text = as_ascii(token.text);
    const std::size_t colon = text.find(':');
    const auto roll = read_roll(std::string_view(text).substr(0, colon));
    if (!roll) return unexpected(token);
    // Backgammon records leave a blocked roll empty.
    const std::string legs = one_line(std::string_view(text).substr(colon + 1));
    return add_move(token, legs.empty() ? "pass" : legs, roll->high_first());
  }

  void take_ending(const Token& token) {
    if (!record_.ending.empty()) {
      if (record_.ending == "*") record_.ending = one_line(token.text);
    } else if (open_lines_.empty() && ends_game(token, cursor_)) {
      record_.ending = one_line(token.text);
      if (results_differ(record_.value(tag::result), record_.ending))
        warn(Fault::Cause::other_result, token.line, token.text);
    } else if (token.kind == Token::Kind::star) {
      add(Item::Kind::glyph, token.line, "$7");  // The standard's mark for a forced move.
    } else {
      add(Item::Kind::comment, token.line, one_line(token.text));
    }
  }

  void take_strength(const Token& token) {
    if (follows(Item::Kind::strength)) {
      record_.items.back().text += token.value;
    } else {
      const bool on_move = follows(Item::Kind::move);
      add(on_move ? Item::Kind::strength : Item::Kind::comment, token.line,
          std::string(token.value));
    }
  }

  std::optional<Fault> open_variation(const Token& token) {
    open_lines_.push_back(token.line);
    add(Item::Kind::open, token.line);
    if (open_lines_.size() <= most_depth) return std::nullopt;
    return past_limit(Fault::Cause::too_deep, most_depth, token.line);
  }

  std::optional<Fault> close_variation(const Token& token) {
    if (open_lines_.empty()) return unexpected(token);
    open_lines_.pop_back();
    if (stray_depth_ > open_lines_.size()) stray_word_.reset();
    number_.reset();
    if (follows(Item::Kind::open)) {
      record_.items.pop_back();
    } else {
      add(Item::Kind::close, token.line);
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

  const GameText& game_;
  Cursor cursor_;
  Record record_;
  std::vector<Fault> warnings_;
  std::optional<Fault> damage_;  ///< The first slip, as the fault that it would be in a save.
  bool in_tags_ = true;
  bool is_compact_ = false;  ///< Its moves are written as "3228".
  std::optional<MoveNumber> number_;
  NumberCheck numbers_;
  std::vector<std::size_t> open_lines_;
  std::optional<Words> words_;
  std::optional<Token> words_before_moves_;
  std::optional<Token> stray_word_;  ///< No move may follow it in its line.
  std::size_t stray_depth_ = 0;
};

}  // namespace

Result<Reading, Fault> read_record(const GameText& game) { return Reader(game).read(); }

Record read_tags(const GameText& game) { return Reader(game).read_tags(); }

}  // namespace tavli::record
