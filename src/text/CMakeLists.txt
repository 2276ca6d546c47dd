add_library(tavli_text STATIC
  common.cpp
  dama.cpp
  dama_diagram.cpp
  fevga.cpp
  fevga_diagram.cpp
  reason.cpp
  review.cpp
  record.cpp
)
target_link_libraries(tavli_text PUBLIC tavli_base)
