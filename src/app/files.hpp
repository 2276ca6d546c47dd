#pragma once

#include "app/call.hpp"

// The commands that read a whole file of games.
namespace tavli::app {

Exit check_file(const Call& call);
Exit convert_file(const Call& call);

}  // namespace tavli::app
