tavli_rules_sources(draws.cpp entry.cpp movegen.cpp notation.cpp reading.cpp reasons.cpp routes.cpp
                    state.cpp view.cpp)
