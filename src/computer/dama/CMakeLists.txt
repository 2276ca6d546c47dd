tavli_computer_sources(engine.cpp evaluation.cpp features.cpp learned.cpp opponent.cpp search.cpp)
