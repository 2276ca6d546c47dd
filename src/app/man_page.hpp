#pragma once

#include <string>

namespace tavli::app {

/// tavli(6), in roff.
std::string man_page();

}  // namespace tavli::app
