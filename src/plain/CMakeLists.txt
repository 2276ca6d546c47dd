add_library(tavli_plain STATIC
  announcer.cpp
  dialogue.cpp
  line_editor.cpp
  line_files.cpp
  line_game.cpp
  line_learn.cpp
  line_study.cpp
  menu.cpp
  records.cpp
)
target_link_libraries(tavli_plain PUBLIC tavli_forms)
