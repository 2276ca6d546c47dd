tavli_rules_sources(dice.cpp game.cpp game_tree.cpp state.cpp unicode.cpp variant_list.cpp)

if(NOT TAVLI_PROGRAM)
  return()
endif()

# What every part of the programs links: the rest of core, the rules, fmt and threads.
add_library(tavli_base STATIC clock.cpp gentle.cpp language.cpp match.cpp review.cpp turn_builder.cpp)
target_include_directories(tavli_base PUBLIC ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(tavli_base PUBLIC tavli::rules fmt::fmt Threads::Threads)
