#pragma once

#include "app/invocation.hpp"

namespace tavli::app {

using Call = Invocation;

}  // namespace tavli::app
