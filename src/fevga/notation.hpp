#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <tavli/fevga/fevga.hpp>

#include "fevga/position.hpp"

// The text forms of positions and moves. Nothing here knows which moves are legal.
namespace tavli::fevga {

/// "B:W24x14,13:B24x15".
std::string write_position(const Position& position);
Result<Position, Refusal> parse_position(std::string_view text);

/// "24/18 18/13", "3/off" or "pass".
std::string write_steps(const std::vector<Step>& steps);

/// One checker's way between two points of a written move. It may take several dice.
struct Leg {
  int from = 0;
  int to = 0;
};

/// The legs of a move in the order written. A pass has none.
Result<std::vector<Leg>, Refusal> parse_legs(std::string_view text);

}  // namespace tavli::fevga
