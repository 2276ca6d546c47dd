#pragma once

#include "app/invocation.hpp"

namespace tavli::app {

Exit print_review(const Invocation& call);

}  // namespace tavli::app
