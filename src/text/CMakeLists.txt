# The words for the library's own reasons are part of it.
tavli_rules_sources(dama_refusals.cpp fevga_refusals.cpp record.cpp refusals.cpp)

if(NOT TAVLI_PROGRAM)
  return()
endif()

add_library(tavli_text STATIC
  actions.cpp
  analysis.cpp
  common.cpp
  keys.cpp
  dama_lessons.cpp
  dama_pages.cpp
  dama_words.cpp
  fevga_lessons.cpp
  fevga_pages.cpp
  fevga_words.cpp
  game_words.cpp
  reason.cpp
  review.cpp
)
target_link_libraries(tavli_text PUBLIC tavli_base)
