#pragma once

#include "app/invocation.hpp"

// The commands that answer a question about a position or a seed.
namespace tavli::app {

Exit print_moves(const Invocation& call);
Exit print_best(const Invocation& call);
Exit print_perft(const Invocation& call);
Exit print_dice(const Invocation& call);

}  // namespace tavli::app
