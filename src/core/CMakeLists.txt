target_sources(tavli_rules PRIVATE
  dice.cpp game.cpp game_tree.cpp state.cpp unicode.cpp variant_list.cpp)
if(TAVLI_PROGRAM)
  target_sources(tavli_store PRIVATE
    clock.cpp exchange.cpp gentle.cpp language.cpp match.cpp match_setup.cpp match_undo.cpp
    review.cpp turn_builder.cpp)
endif()
