#include "tui/parts/keys.hpp"

#include <algorithm>
#include <array>

#include "control/exercise.hpp"
#include "core/unicode.hpp"
#include "text/actions.hpp"
#include "text/keys.hpp"
#include "text/learn.hpp"
#include "text/menus.hpp"

namespace tavli::tui {
namespace {

struct NamedKey {
  Action action{};
  std::optional<Key> key;  ///< None is the space bar.
  std::string_view name;
};

constexpr auto study_keys = std::to_array<NamedKey>({
    {Action::step_back, Key::left, "←"},
    {Action::step_back, Key::page_up, "PgUp"},
    {Action::step_on, Key::right, "→"},
    {Action::step_on, Key::page_down, "PgDn"},
    {Action::to_start, Key::home, "Home"},
    {Action::to_end, Key::end, "End"},
    {Action::previous_mistake, Key::up, "↑"},
    {Action::next_mistake, Key::down, "↓"},
    {Action::variation, Key::tab, "Tab"},
    {Action::leave_variation, Key::escape, "Esc"},
    {Action::cut, Key::erase, "Del"},
    {Action::follow_line, std::nullopt, "Space"},
});

template <class Kind>
const Binding* find_binding(Kind kind) {
  const auto found =
      std::ranges::find_if(key_map(), [kind](const Binding& each) { return is(each.event, kind); });
  return found == key_map().end() ? nullptr : &*found;
}

text::Phrase in_an_exercise(const Binding& binding) {
  namespace learn = text::learn;
  if (is(binding.event, Command::quit)) return text::menus::quit;
  const auto* const action = std::get_if<Action>(&binding.event);
  return action != nullptr ? learn::meaning_of(*action) : binding.description;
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
      bind(Action::undo_edit, 'u'),
      bind(Action::redo_edit, 'r'),
  };
  return bindings;
}

const Binding* binding_of(control::Action action) { return find_binding(action); }

const Binding& binding_of(Command command) { return *find_binding(command); }

std::optional<Action> study_action_of(const Event& event) {
  for (const NamedKey& key : study_keys) {
    if (key.key ? is(event, *key.key) : is_space(event)) return key.action;
  }
  return std::nullopt;
}

std::string key_name(Action action) {
  const auto* const named = std::ranges::find(study_keys, action, &NamedKey::action);
  if (named != study_keys.end()) return std::string(named->name);
  const Binding* const binding = binding_of(action);
  return binding != nullptr ? std::string(1, binding->key) : "";
}

std::vector<Binding> keys_in(KeySet set, Chance chance) {
  const std::array<std::span<const Action>, 5> actions{
      control::play_actions, control::study_actions, control::editor_actions,
      control::exercise_actions, control::retry_actions};
  const auto is_offered = [&](Action action) {
    return std::ranges::count(actions.at(static_cast<int>(set)), action) > 0 &&
           (chance == Chance::dice || std::ranges::count(control::dice_actions, action) == 0);
  };
  std::vector<Binding> found;
  for (Binding binding : key_map()) {
    const auto* const action = std::get_if<Action>(&binding.event);
    if (action != nullptr && !is_offered(*action)) continue;
    if (set != KeySet::play && is(binding.event, Command::menu))
      binding.description = text::keys::study_menu_help;
    if (set == KeySet::exercise) binding.description = in_an_exercise(binding);
    if (set == KeySet::study && is(binding.event, Action::summary, Action::step_on)) continue;
    std::erase_if(found, [&binding](const Binding& earlier) { return earlier.key == binding.key; });
    found.push_back(std::move(binding));
  }
  return found;
}

std::optional<Event> meaning_of_letter(char32_t typed) {
  const char32_t key = on_latin_key(typed);
  for (const Binding& binding : key_map()) {
    if (static_cast<char32_t>(binding.key) == key) return binding.event;
  }
  return std::nullopt;
}

}  // namespace tavli::tui
