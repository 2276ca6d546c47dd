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
      // A key that is listed twice sends its first action, which a study takes for the second.
      bind(Action::analyse, 'i'),
      bind(Action::summary, 's'),
      bind(Action::ask_roll, 'j'),
      bind(Action::rollout, '%'),
      bind(Action::copy_position, 'y'),
      bind(Action::comment, '"'),
      bind(Action::mark, '!'),
      bind(Action::promote, '+'),
      bind(Action::go_to_move, '#'),
      bind(Action::find_position, '*'),
      bind(Action::edit_position, '='),
      bind(Action::swap_mover, '>'),
      bind(Action::reset_board, '<'),
      bind(Action::clear_board, '_'),
      bind(Action::paste_position, '/'),
  };
  return bindings;
}

const Binding* binding_of(control::Action action) { return find_binding(action); }

const Binding& binding_of(Command command) { return *find_binding(command); }

std::string key_name(control::Action action) {
  switch (action) {
    case Action::to_start: return "Home";
    case Action::to_end: return "End";
    case Action::previous_mistake: return "↑";
    case Action::next_mistake: return "↓";
    case Action::variation: return "Tab";
    case Action::leave_variation: return "Esc";
    case Action::cut: return "Del";
    case Action::follow_line: return "Space";
    default: break;
  }
  const Binding* const binding = binding_of(action);
  return binding != nullptr ? std::string(1, binding->key) : "";
}

std::vector<Binding> keys_in(KeySet set) {
  const std::array<std::span<const Action>, 3> actions{
      control::play_actions, control::study_actions, control::editor_actions};
  std::vector<Binding> found;
  for (Binding binding : key_map()) {
    const auto* const action = std::get_if<Action>(&binding.event);
    if (action != nullptr && std::ranges::count(actions.at(static_cast<int>(set)), *action) == 0)
      continue;
    if (set != KeySet::play && is(binding.event, Command::menu))
      binding.description = text::keys::study_menu_help;
    if (set == KeySet::study && is(binding.event, Action::summary, Action::step_on)) continue;
    std::erase_if(found, [&binding](const Binding& earlier) { return earlier.key == binding.key; });
    found.push_back(std::move(binding));
  }
  return found;
}

std::optional<Event> meaning_of_letter(char32_t typed) {
  const char32_t key = text::on_latin_key(typed);
  for (const Binding& binding : key_map()) {
    if (static_cast<char32_t>(binding.key) == key) return binding.event;
  }
  return std::nullopt;
}

}  // namespace tavli::tui
