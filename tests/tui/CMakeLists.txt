tavli_tests(tui
  SOURCES both_ends_test.cpp computer_test.cpp dama_play_test.cpp decoder_test.cpp fevga_play_test.cpp
          fewest_keys_test.cpp learn_test.cpp looks_test.cpp menus_test.cpp mouse_test.cpp
          people_test.cpp stress_test.cpp study_board_test.cpp study_test.cpp visitor.cpp
  LIBRARIES tavli_app)
