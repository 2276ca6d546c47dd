# The computer players. Each game's folder adds its own sources and weights.
add_library(tavli_computer STATIC weights.cpp)
target_link_libraries(tavli_computer PUBLIC tavli_base)
set_target_properties(tavli_computer PROPERTIES UNITY_BUILD_MODE GROUP)

function(tavli_computer_sources)
  target_sources(tavli_computer PRIVATE ${ARGN})
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME folder)
  set_source_files_properties(${ARGN} TARGET_DIRECTORY tavli_computer
                              PROPERTIES UNITY_GROUP ${folder})
endfunction()

# Defines `std::string_view tavli::computer::embedded::NAME()` as the bytes of a file.
function(tavli_embed_weights name file)
  cmake_path(ABSOLUTE_PATH file)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
  configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/weights_embedded.cpp.in ${source} @ONLY)
  target_sources(tavli_computer PRIVATE ${source})
  set_source_files_properties(${source} TARGET_DIRECTORY tavli_computer
                              PROPERTIES OBJECT_DEPENDS ${file})
endfunction()

# What `tavli-train puzzles` found.
tavli_embed_weights(puzzles puzzles.tsv)

add_subdirectory(dama)
add_subdirectory(fevga)
