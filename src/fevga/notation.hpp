#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <tavli/fevga/fevga.hpp>

#include "fevga/entry.hpp"

// The text forms of positions and moves.
namespace tavli::fevga {

/// "B:W24x14,13:B24x15".
std::string write_position(const Position& position);
Result<Position, Refusal> parse_position(std::string_view text);

/// "24/18 18/13", "3/off" or "pass".
std::string write_steps(const std::vector<Step>& steps);

/// The legal play that the text names, in the order written. Nothing is ever hit, so all the ways
/// to make it end alike, and a move is never ambiguous.
Result<Play, Refusal> play_named(const Entry& start, std::string_view text);

}  // namespace tavli::fevga
