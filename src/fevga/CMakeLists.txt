tavli_rules_sources(entry.cpp mid_turn.cpp movegen.cpp notation.cpp reading.cpp reasons.cpp state.cpp)
