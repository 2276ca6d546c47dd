# The words for the library's own reasons are part of it.
target_sources(tavli_rules PRIVATE dama_refusals.cpp fevga_refusals.cpp record.cpp refusals.cpp)

if(NOT TAVLI_PROGRAM)
  return()
endif()

target_sources(tavli_table PRIVATE
  actions.cpp analysis.cpp common.cpp keys.cpp dama_lessons.cpp dama_pages.cpp dama_words.cpp
  fevga_lessons.cpp fevga_pages.cpp fevga_words.cpp game_words.cpp reason.cpp review.cpp)
