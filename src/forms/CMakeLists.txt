add_library(tavli_forms STATIC
  coaching.cpp
  courses.cpp
  form.cpp
  lists.cpp
  progress.cpp
  records.cpp
  setup.cpp
  study.cpp
  terms.cpp
)
target_link_libraries(tavli_forms PUBLIC tavli_control tavli_text)
