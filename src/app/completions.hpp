#pragma once

#include <string>

namespace tavli::app {

std::string bash_completions();
std::string zsh_completions();
std::string fish_completions();

}  // namespace tavli::app
