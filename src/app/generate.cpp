#include "app/generate.hpp"

#include <ostream>

#include "app/completions.hpp"
#include "app/man_page.hpp"

namespace tavli::app {

Exit print_generated(const Invocation& call) {
  const auto format = call.arguments.text(Option::format);
  if (format == "man") call.console.out << man_page();
  if (format == "bash") call.console.out << bash_completions();
  if (format == "zsh") call.console.out << zsh_completions();
  if (format == "fish") call.console.out << fish_completions();
  return Exit::success;
}

}  // namespace tavli::app
