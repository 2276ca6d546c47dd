target_sources(tavli_app PRIVATE game_menu.cpp play_screen.cpp result_card.cpp stray_keys.cpp table.cpp)
