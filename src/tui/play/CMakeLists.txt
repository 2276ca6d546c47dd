target_sources(tavli_tui PRIVATE game_menu.cpp play_screen.cpp result_card.cpp)
