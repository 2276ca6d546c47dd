target_sources(tavli_graphics PRIVATE theme.cpp)
