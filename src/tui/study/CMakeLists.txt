target_sources(tavli_app PRIVATE editor.cpp game_list.cpp study.cpp study_pages.cpp study_panel.cpp)
