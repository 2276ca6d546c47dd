#pragma once

#include "computer/fevga/chances.hpp"
#include "fevga/position.hpp"

// One-sided tables for checkers that are home, or nearly, and can no longer be blocked. They are
// computed on first use, in a few hundredths of a second, and any thread may call these.
namespace tavli::computer::fevga {

double mean_rolls_to_bear_off(const tavli::fevga::Checkers& checkers);

/// For the side about to roll, when both are all home and each bears off as fast as it can.
Chances bear_off_chances(const tavli::fevga::Position& position);

/// For the side about to roll, in a race in which just one side is all home. If the other has yet
/// to save the double, the tables replace what was guessed of that.
Chances with_doubles_counted(const tavli::fevga::Position& position, Chances guess);

}  // namespace tavli::computer::fevga
