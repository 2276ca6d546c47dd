#pragma once

#include <optional>
#include <span>

#include "text/message.hpp"
#include "tui/input/event.hpp"

// The one key map. It drives input, the footer and the help screen.
namespace tavli::tui {

struct Binding {
  Command command{};
  char key{};
  text::Phrase label;  ///< A word or two, for the footer.
  text::Phrase description;
};

std::span<const Binding> key_map();
const Binding& binding_of(Command command);
std::optional<Command> command_for(char32_t typed);

/// The small Latin letter on the key that typed a character, under a Latin or a Greek layout.
char32_t on_latin_key(char32_t typed);

}  // namespace tavli::tui
