#pragma once

#include <vector>

#include <tavli/fevga/fevga.hpp>

#include "fevga/position.hpp"
#include "fevga/rules.hpp"

// The engine's own view of a State, for the board and the computer player. Each of these throws
// std::bad_cast if it is handed another game.
namespace tavli::fevga {

const Rules& rules_of(const Variant& variant);
const Rules& rules_of(const State& state);
const Position& position_of(const State& state);
/// The board after the steps so far, with the same side still to move.
Position position_during(const State& state, const Turn& so_far);

StatePtr make_state(const Rules& rules, const Position& position);

}  // namespace tavli::fevga
