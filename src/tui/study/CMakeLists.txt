target_sources(tavli_tui PRIVATE graph.cpp study.cpp)
