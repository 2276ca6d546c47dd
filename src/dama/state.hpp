#pragma once

#include <tavli/dama/dama.hpp>

#include "dama/draws.hpp"
#include "dama/view.hpp"

// The engine's own view of a State, for the computer player. Each of these throws std::bad_cast if
// it is handed another game.
namespace tavli::dama {

const Rules& rules_of(const Variant& variant);
const Position& position_of(const State& state);
const History& history_of(const State& state);

/// The move that a complete, legal turn makes.
Move move_of(const State& state, const Turn& turn);
/// A turn that makes a legal move.
Turn turn_of(const State& state, Move move);

StatePtr make_state(const Rules& rules, const Position& position);

}  // namespace tavli::dama
