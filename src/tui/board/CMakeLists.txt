target_sources(tavli_app PRIVATE animation.cpp dama_board.cpp fevga_board.cpp fevga_geometry.cpp)
