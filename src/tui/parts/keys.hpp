#pragma once

#include <optional>
#include <span>

#include "text/message.hpp"
#include "tui/parts/screen.hpp"

// The one key map. It drives input, the footer and the help screen.
namespace tavli::tui {

struct Binding {
  Event event;  ///< An Action or a Command.
  char key{};
  text::Phrase label;  ///< A word or two, for the footer.
  text::Phrase description;
};

std::span<const Binding> key_map();
/// Null for an action that has no key, and so is reached through a menu.
const Binding* binding_of(control::Action action);
const Binding& binding_of(Command command);
/// What a key that is no letter asks of the study board.
std::optional<Action> study_action_of(const Event& event);
/// Empty if it has none.
std::string key_name(control::Action action);
/// The keys that do something there.
std::vector<Binding> keys_in(KeySet set, Chance chance);
/// What a letter stands for, under a Latin or a Greek layout.
std::optional<Event> meaning_of_letter(char32_t typed);

}  // namespace tavli::tui
