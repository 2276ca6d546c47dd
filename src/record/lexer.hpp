#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "record/cursor.hpp"

namespace tavli::record {

struct Token {
  enum class Kind : std::uint8_t {
    end,
    tag,
    number,  ///< "12." or "12...".
    dots,    ///< "..." in place of a move.
    move,
    digits,  ///< Perhaps a move, as in "3228".
    roll,    ///< "6-5:" with the steps that follow it.
    result,
    star,  ///< "*": the end of a game, or the mark of a forced move.
    strength,
    glyph,
    comment,
    setup,
    open,
    close,
    broken_tag,
    unclosed_comment,
    junk,
  };

  Kind kind{};
  std::string_view text;   ///< All of it, as written.
  std::string_view name;   ///< Of a tag.
  std::string_view value;  ///< Of a tag, or what stands inside a comment, a set-up or a mark.
  std::size_t line = 0;
  bool attached = false;  ///< Nothing stands between it and the token before.
  bool after_empty_line = false;
};

/// Passes blanks, "%" lines and stray punctuation. Returns whether an empty line was among them.
bool skip_filler(Cursor& cursor);

/// Any text is a sequence of tokens, found in linear time.
Token next_token(Cursor& cursor);

/// Whether a token outside variations ends its game. In "1-6* 32-28" the star only marks a move.
bool ends_game(const Token& token, Cursor after);

}  // namespace tavli::record
