target_sources(tavli_table PRIVATE
  analyst.cpp editor.cpp exercise.cpp game_list.cpp notebook.cpp play.cpp play_clock.cpp play_undo.cpp
  practice.cpp session.cpp settings.cpp study.cpp study_review.cpp tips.cpp weighing.cpp)
