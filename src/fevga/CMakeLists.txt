target_sources(tavli_rules PRIVATE
  entry.cpp mid_turn.cpp movegen.cpp notation.cpp reasons.cpp state.cpp variant.cpp)
