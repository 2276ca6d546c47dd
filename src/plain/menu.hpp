#pragma once

#include "forms/form.hpp"
#include "forms/lists.hpp"
#include "plain/line_files.hpp"
#include "text/plain.hpp"

// What can be asked by lines apart from any one game: set-up, settings and rules.
namespace tavli::plain {

/// The default variant of the game with that name, in either language, or null.
const Variant* game_named(const Dialogue& dialogue, std::string_view name);
/// A game, a rule set or both, and then perhaps a size. A game alone has its usual rules.
Result<const Variant*> board_named(const Dialogue& dialogue, const Line& name);
/// The words that name the games, as a list.
std::string game_names(const Dialogue& dialogue);

/// The front end for screen readers, dumb terminals and pipes. It runs until `quit` or the end of
/// input.
Faults run(Channel channel, control::Session& session, control::Destination first);

/// Whether the line is a command that works at every prompt.
bool is_common_command(const Line& line);
/// Carries it out if so. `in_hand` is the game that
/// `rules` and `setup` are about, if there is one.
bool obey_anywhere(Dialogue& dialogue, const Line& line, const Variant* in_hand);

/// Lists a form's fields or, if the command goes on with a field and a value, changes that.
void show_or_change(const Dialogue& dialogue, const Line& line,
                    const std::function<forms::Form()>& form);
void list_entry(const Dialogue& dialogue, const forms::Entry& entry);
void list_game(const Dialogue& dialogue, const record::Collection& games, std::size_t index);

}  // namespace tavli::plain
