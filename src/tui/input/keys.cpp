#include "tui/input/keys.hpp"

#include <algorithm>
#include <array>

#include "text/keys.hpp"

namespace tavli::tui {
namespace {

// The letters a to h and x belong to typed moves.
constexpr std::array bindings{
    Binding{Command::undo, 'u', text::keys::undo, text::keys::undo_help},
    Binding{Command::redo, 'r', text::keys::redo, text::keys::redo_help},
    Binding{Command::hint, 'i', text::keys::hint, text::keys::hint_help},
    Binding{Command::flip, 'v', text::keys::flip, text::keys::flip_help},
    Binding{Command::type, '/', text::keys::type, text::keys::type_help},
    Binding{Command::earlier, ',', text::keys::earlier, text::keys::earlier_help},
    Binding{Command::later, '.', text::keys::later, text::keys::later_help},
    Binding{Command::menu, 'm', text::keys::menu, text::keys::menu_help},
    Binding{Command::language, 'l', text::keys::language, text::keys::language_help},
    Binding{Command::help, '?', text::keys::help, text::keys::help_help},
    Binding{Command::quit, 'q', text::keys::quit, text::keys::quit_help},
    Binding{Command::review, 's', text::keys::review, text::keys::review_help},
    Binding{Command::try_again, 't', text::keys::try_again, text::keys::try_again_help},
    Binding{Command::play_on, 'p', text::keys::play_on, text::keys::play_on_help},
    Binding{Command::export_game, 'o', text::keys::export_game, text::keys::export_help},
};

}  // namespace

std::span<const Binding> key_map() { return bindings; }

const Binding& binding_of(Command command) {
  return *std::ranges::find(bindings, command, &Binding::command);
}

std::optional<Command> command_for(char32_t typed) {
  const char32_t key = on_latin_key(typed);
  for (const Binding& binding : bindings) {
    if (static_cast<char32_t>(binding.key) == key) return binding.command;
  }
  return std::nullopt;
}

char32_t on_latin_key(char32_t typed) {
  constexpr std::u32string_view greek = U";\u037Eςερτυθιοπασδφγηξκλζχψωβνμέύίόάήώ";
  constexpr std::u32string_view latin = U"qqwertyuiopasdfghjklzxcvbnmeyioahv";
  static_assert(greek.size() == latin.size());
  // In both alphabets a capital is 32 below its small letter.
  const bool capital = (typed >= U'A' && typed <= U'Z') || (typed >= U'Α' && typed <= U'Ω');
  const char32_t small = capital ? typed + 32 : typed;
  const std::size_t found = greek.find(small);
  return found == std::u32string_view::npos ? small : latin[found];
}

}  // namespace tavli::tui
