target_sources(tavli_tui PRIVATE menus.cpp records.cpp)
