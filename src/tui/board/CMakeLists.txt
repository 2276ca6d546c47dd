target_sources(tavli_tui PRIVATE
  animation.cpp
  dama_board.cpp
  dama_lessons.cpp
  dama_view.cpp
  fevga_board.cpp
  fevga_lessons.cpp
  fevga_view.cpp
)
