#pragma once

#include "app/call.hpp"

// The commands that answer a question about a position or a seed.
namespace tavli::app {

Exit print_moves(const Call& call);
Exit print_best(const Call& call);
Exit print_perft(const Call& call);
Exit print_dice(const Call& call);

}  // namespace tavli::app
