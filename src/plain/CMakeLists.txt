target_sources(tavli_table PRIVATE
  announcer.cpp dialogue.cpp help.cpp line.cpp line_editor.cpp line_files.cpp line_game.cpp
  line_learn.cpp line_study.cpp menu.cpp records.cpp saved.cpp study_announcer.cpp)
