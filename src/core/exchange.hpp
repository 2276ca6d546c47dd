#pragma once

#include <cstddef>
#include <span>

#include <tavli/core/state.hpp>

// A line of play misleads if it stops while pieces are still being traded.
namespace tavli {

/// How many of the turns to show: at least `least`, and up to the last capture that follows
/// closely on those.
std::size_t end_of_exchange(StatePtr state, std::span<const Turn> turns, std::size_t least);

/// The fewest of the turns that show who comes out of the first exchange ahead, and by how much.
std::size_t point_of_exchange(StatePtr state, std::span<const Turn> turns);

}  // namespace tavli
