#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "record/cursor.hpp"

namespace tavli::record {

struct Token {
  enum class Kind : std::uint8_t {
    end,
    tag,
    loose_tag,  ///< Its value is not in the usual quotes, or its last bracket is missing.
    number,     ///< "12.", "12..." or "12)".
    dots,       ///< "..." or "-" in place of a move.
    null_move,  ///< "--".
    move,
    digits,  ///< Perhaps a move, as in "3228".
    roll,    ///< "6-5:" with the steps that follow it.
    result,
    star,  ///< "*": the end of a game, or the mark of a forced move.
    strength,
    glyph,
    comment,
    sign,  ///< A judgement such as "+-" or "±", or a figure such as "(0.01)".
    setup,
    open,
    close,
    broken_tag,
    unclosed_comment,
    word,  ///< Anything else.
  };

  Kind kind{};
  std::string_view text;   ///< All of it, as written.
  std::string_view name;   ///< Of a tag.
  std::string_view value;  ///< Of a tag, or what stands inside a comment, a set-up or a mark.
  std::size_t line = 0;
  bool attached = false;  ///< Nothing stands between it and the token before.
  bool starts_line = false;
  bool after_empty_line = false;

  bool is_tag() const { return kind == Kind::tag || kind == Kind::loose_tag; }
  bool is_move() const { return kind == Kind::move || kind == Kind::roll; }
  /// "3228".
  bool is_compact_move() const { return kind == Kind::digits && text.size() == 4; }
  /// Whether it may stand among a game's tags without ending them, if only as a slip.
  bool fits_among_tags() const {
    using enum Kind;
    return is_tag() || kind == broken_tag || kind == word || kind == comment || kind == sign ||
           kind == dots || kind == null_move || kind == strength || kind == glyph;
  }
  /// Whether it is the number of a game's first move.
  bool is_first_number() const { return kind == Kind::number && value == "1"; }
  bool is_first_reply() const {
    return kind == Kind::number && value.size() > 1 && value[0] == '1' && !is_digit(value[1]);
  }
  bool is_later_number() const {
    return kind == Kind::number && !is_first_number() && !is_first_reply();
  }
};

/// Passes blanks, "%" lines and stray punctuation. Returns whether an empty line was among them.
bool skip_filler(Cursor& cursor);

/// Any text is a sequence of tokens, found in linear time.
Token next_token(Cursor& cursor);

/// Whether a token outside variations ends its game. In "1-6* 32-28" the star only marks a move,
/// and so does one that stands apart if the game goes on in its line.
bool ends_game(const Token& token, Cursor after);

/// Whether a word is more like a mistyped move, such as "35-3O", than like prose.
bool is_mistyped_move(const Token& token);

/// The two scores of a result, in hundredths of a point.
struct Scores {
  int first = 0;
  int second = 0;
};

/// "2-0", "½:½" or "4-6", and the finer draws: "1+ - 1-", "1 1/2 - 1/2" and "1.01-0.99".
std::optional<Scores> take_scores(Cursor& cursor);

}  // namespace tavli::record
