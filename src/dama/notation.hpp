#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "dama/position.hpp"

// The text forms of squares, positions and moves.
namespace tavli::dama {

std::string write_position(const Rules& rules, const Position& position);
/// The squares of a turn, joined by `separator`.
std::string write_steps(const Rules& rules, std::span<const Step> steps, char separator);

/// One square, by its number or, on 8x8, its letter and digit.
Result<Place, Refusal> parse_square(const Rules& rules, std::string_view text);
Result<Position, Refusal> parse_position(const Rules& rules, std::string_view text);

/// The squares that a move's text names, up to its first fault if it has one.
struct NamedSquares {
  std::vector<Place> places;
  std::optional<Refusal> fault;
};

/// How to begin dividing digits that run together, as in 116. The rest go in pairs.
enum class FirstNumber : std::uint8_t { two_digits, one_digit };

NamedSquares parse_squares(const Rules& rules, std::string_view text, FirstNumber first_number);

/// The legal turns that a move's text fits, one for each distinct move, and at least one.
Result<std::vector<Turn>, Refusal> turns_named(const Rules& rules, const Position& position,
                                               std::string_view text);

}  // namespace tavli::dama
