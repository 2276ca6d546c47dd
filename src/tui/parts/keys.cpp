#include "tui/parts/keys.hpp"

#include <algorithm>
#include <array>

#include "text/actions.hpp"
#include "text/keys.hpp"

namespace tavli::tui {
namespace {

template <class Kind>
const Binding* find_binding(Kind kind) {
  const auto found =
      std::ranges::find_if(key_map(), [kind](const Binding& each) { return is(each.event, kind); });
  return found == key_map().end() ? nullptr : &*found;
}

}  // namespace

// The letters a to h and x belong to typed moves.
std::span<const Binding> key_map() {
  using control::Action;
  namespace keys = text::keys;
  const auto bind = [](Action action, char key) {
    return Binding{action, key, text::words_for(action).label, text::words_for(action).description};
  };
  static const std::array bindings{
      bind(Action::undo, 'u'),
      bind(Action::redo, 'r'),
      bind(Action::hint, 'i'),
      bind(Action::finish_race, 'z'),
      Binding{Command::flip, 'v', keys::flip, keys::flip_help},
      Binding{Command::type, '/', keys::type, keys::type_help},
      Binding{Command::menu, 'm', keys::menu, keys::menu_help},
      Binding{Command::language, 'l', keys::language, keys::language_help},
      Binding{Command::help, '?', keys::help, keys::help_help},
      Binding{Command::quit, 'q', keys::quit, keys::quit_help},
      bind(Action::history, ','),
      bind(Action::step_on, '.'),
      bind(Action::review, 's'),
      bind(Action::retry, 't'),
      bind(Action::play_on, 'p'),
      bind(Action::export_game, 'o'),
      bind(Action::rematch, 'n'),
      bind(Action::other_game, 'w'),
  };
  return bindings;
}

const Binding* binding_of(control::Action action) { return find_binding(action); }

const Binding& binding_of(Command command) { return *find_binding(command); }

std::optional<Event> meaning_of_letter(char32_t typed) {
  const char32_t key = text::on_latin_key(typed);
  for (const Binding& binding : key_map()) {
    if (static_cast<char32_t>(binding.key) == key) return binding.event;
  }
  return std::nullopt;
}

}  // namespace tavli::tui
