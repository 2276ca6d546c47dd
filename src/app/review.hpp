#pragma once

#include "app/call.hpp"

namespace tavli::app {

Exit print_review(const Call& call);

}  // namespace tavli::app
