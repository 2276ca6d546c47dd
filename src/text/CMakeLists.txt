add_library(tavli_text STATIC
  common.cpp
  dama_pages.cpp
  dama_refusals.cpp
  dama_words.cpp
  fevga_pages.cpp
  fevga_refusals.cpp
  fevga_words.cpp
  game_words.cpp
  reason.cpp
  refusals.cpp
  review.cpp
  record.cpp
)
target_link_libraries(tavli_text PUBLIC tavli_base)
