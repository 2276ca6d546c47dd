target_sources(tavli_tui PRIVATE animation.cpp dama_board.cpp fevga_board.cpp fevga_geometry.cpp)
