#pragma once

#include <cstdint>

#include "record/lexer.hpp"

// Telling prose from moves, a line at a time.
namespace tavli::record {

enum class LineKind : std::uint8_t {
  title,     ///< Nothing in it could be part of a game.
  doubtful,  ///< Mostly prose, but with something like a move, a tag or a position.
  game,
};

struct LineSurvey {
  LineKind kind{};
  Cursor game_start;  ///< After any title that shares the line, as in "Game 2: 1. 32-28".
  bool has_words = false;
  bool has_result = false;
};

/// Judges the rest of a line, from its next token on.
LineSurvey survey_line(const Cursor& start);

/// Like next_token, for the lines between a game's tags and its moves: one of prose is one word,
/// whatever scores and brackets it has.
Token next_token_or_prose(Cursor& cursor);

bool is_year(std::string_view text);

}  // namespace tavli::record
