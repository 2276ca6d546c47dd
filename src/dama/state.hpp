#pragma once

#include <string_view>
#include <vector>

#include <tavli/dama/dama.hpp>

#include "dama/draws.hpp"

// The engine's own view of a State, for the board, its words and the computer player. Unless it
// says otherwise, each of these throws std::bad_cast if it is handed another game.
namespace tavli::dama {

const Rules& rules_of(const Variant& variant);
const Rules& rules_of(const State& state);
const Position& position_of(const State& state);
const History& history_of(const State& state);

/// Version 1.0 played on in some endings that are now drawn. This is the same state, of any game,
/// with that version's draws for itself and all that follow from it.
StatePtr with_draws_of_1_0(const StatePtr& state);
/// The outcome of that state.
std::optional<Outcome> outcome_in_1_0(const State& state);

/// The move that a complete, legal turn makes.
Move move_of(const State& state, const Turn& turn);
/// A turn that makes a legal move.
Turn turn_of(const State& state, Move move);

/// The pieces after the steps so far, in the order of their squares. The mover is where it landed,
/// and crowned if it has been. Victims are among them for as long as the rules leave them standing.
std::vector<PlacedPiece> pieces_during(const State& state, const Turn& so_far);
/// The squares of the pieces that a turn, or the beginning of one, jumps, in that order.
std::vector<Place> victims_of(const State& state, const Turn& turn);
/// The squares that half-typed move text has named so far.
std::vector<Place> squares_typed(const State& state, std::string_view text);

StatePtr make_state(const Rules& rules, const Position& position);

}  // namespace tavli::dama
