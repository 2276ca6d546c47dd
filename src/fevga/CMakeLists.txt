tavli_rules_sources(entry.cpp mid_turn.cpp movegen.cpp notation.cpp reasons.cpp state.cpp
                    variant.cpp)
