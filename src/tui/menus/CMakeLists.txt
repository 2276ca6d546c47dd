target_sources(tavli_tui PRIVATE menus.cpp records.cpp study_menu.cpp)
