target_sources(tavli_app PRIVATE
  catalog.cpp commands.cpp completions.cpp endings.cpp files.cpp help.cpp hub.cpp hub_text.cpp
  invocation.cpp offers.cpp options.cpp play.cpp program.cpp puzzles.cpp queries.cpp review.cpp
  stats.cpp)
target_compile_definitions(tavli_app PRIVATE TAVLI_VERSION="${PROJECT_VERSION}")

add_executable(tavli main.cpp)
target_link_libraries(tavli PRIVATE tavli_app)

# The program writes its own man page and completions, so they always agree with its tables.
if(NOT CMAKE_CROSSCOMPILING)
  foreach(format man bash zsh fish)
    add_custom_command(TARGET tavli POST_BUILD
      COMMAND tavli generate --format ${format} > ${PROJECT_BINARY_DIR}/src/app/tavli.${format})
  endforeach()
endif()
