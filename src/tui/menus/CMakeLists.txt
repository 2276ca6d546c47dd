target_sources(tavli_app PRIVATE menus.cpp records.cpp study_menu.cpp)
