#pragma once

#include <functional>
#include <vector>

#include "tui/menus/page.hpp"

namespace tavli::tui {

ScreenPtr main_menu(Context& context);
/// Sets up a match, starting from these rules and the last match's players.
ScreenPtr setup_page(Context& context, const Variant& variant);
ScreenPtr settings_page(Context& context);
ScreenPtr saved_games_page(Context& context);
/// Lists the games of a file, or shows its only one.
ScreenPtr collection_screen(Context& context, const store::Path& file,
                            const record::Collection& games);

/// Opens a file in place of every screen, or tells why it cannot.
void open_file(Context& context, const store::Path& file);
/// Starts a match in place of every screen.
void start_match(Context& context, const Match& match);

struct Chair {
  Side side{};
  Seat seat{};
  Player player;
};

/// Adds the rows that choose who sits there, and what a person is called.
void add_player_rows(std::vector<Row>& rows, Context& context, const Chair& chair,
                     const std::function<void(const Player&)>& seat_player);

}  // namespace tavli::tui
