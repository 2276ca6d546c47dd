add_library(tavli_control STATIC
  analyst.cpp
  editor.cpp
  exercise.cpp
  game_list.cpp
  notebook.cpp
  play.cpp
  practice.cpp
  session.cpp
  settings.cpp
  study.cpp
  study_review.cpp
  tips.cpp
  weighing.cpp
)
target_link_libraries(tavli_control PUBLIC tavli_store)
