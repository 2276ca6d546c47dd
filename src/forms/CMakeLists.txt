target_sources(tavli_table PRIVATE
  coaching.cpp courses.cpp form.cpp lists.cpp progress.cpp records.cpp setup.cpp study.cpp
  terms.cpp)
