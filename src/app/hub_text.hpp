#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "dama/position.hpp"

// The lines, positions and moves of the Hub protocol.
namespace tavli::app::hub {

/// `command name=value name="two words" flag`
struct Line {
  std::string command;
  std::map<std::string, std::string, std::less<>> arguments;

  bool has(std::string_view name) const { return arguments.contains(name); }
  /// Empty if it was not given.
  std::string text(std::string_view name) const;
  /// Nothing unless it was given as a number.
  std::optional<double> number(std::string_view name) const;
};

Line parse_line(std::string_view text);

/// Reads the side to move, then one of w, b, W, B and e for each square.
std::optional<dama::Position> parse_position(const dama::Board& board, std::string_view text);

/// "32-28", or the two ends of a capture and then its victims: "28x19x23".
std::string write_move(const dama::Board& board, dama::Move move);
/// The legal move with that text, its victims in any order.
std::optional<dama::Move> parse_move(const dama::Rules& rules, const dama::Position& position,
                                     std::string_view text);

}  // namespace tavli::app::hub
