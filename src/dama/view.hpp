#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <tavli/dama/dama.hpp>

#include "dama/rules.hpp"

// What a picture of the board needs. Each of these throws std::bad_cast for another game's state.
namespace tavli::dama {

/// The rule row, with is_numeric() and the board: its size(), cell(place) and place_at(cell).
const Rules& rules_of(const State& state);

struct PlacedPiece {
  Place place{};
  Piece piece;

  bool operator==(const PlacedPiece&) const = default;
};

/// The pieces after the steps so far, in the order of their squares. The mover is where it landed,
/// and crowned if it has been. Victims are among them for as long as the rules leave them standing.
std::vector<PlacedPiece> pieces_during(const State& state, const Turn& so_far);

/// The squares of the pieces that a turn, or the beginning of one, jumps, in that order.
std::vector<Place> victims_of(const State& state, const Turn& turn);

/// The squares that half-typed move text has named so far.
std::vector<Place> squares_typed(const State& state, std::string_view text);

}  // namespace tavli::dama
