#pragma once

#include <string_view>

#include "plain/dialogue.hpp"

// Saved matches and studies by lines. A number is that of the list that was printed last.
namespace tavli::plain {

void list_saves(Dialogue& dialogue, const Line& line);
void open_file(Dialogue& dialogue, const store::Path& file);
/// Takes a number, "study" and a number, or else a file's name.
void open_typed(Dialogue& dialogue, const Line& line);
/// Whether the line is "game 7" or, after the list of a file's games, "open 7".
bool asks_for_game(const Dialogue& dialogue, const Line& line);
/// The game among so many of a file that such a line, or "7" alone, asks for.
std::optional<std::size_t> game_of_file(const Dialogue& dialogue, const Line& line,
                                        std::size_t count);
/// Without a number, it lists the studies.
void open_saved_study(Dialogue& dialogue, std::string_view number);
/// Takes a number, or "study" and a number. It names the thing, and waits for a yes.
void delete_saved(Dialogue& dialogue, const Line& line);

}  // namespace tavli::plain
