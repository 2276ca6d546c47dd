target_sources(tavli_app PRIVATE exercise_screen.cpp learn_menu.cpp progress_screen.cpp tutor.cpp)
