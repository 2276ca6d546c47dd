target_sources(tavli_computer PRIVATE
  weights.cpp dama/chances.cpp dama/evaluation.cpp dama/features.cpp dama/learned.cpp
  dama/opponent.cpp dama/search.cpp dama/transposition.cpp dama/endings/adviser.cpp
  dama/endings/material.cpp dama/endings/oracle.cpp dama/endings/retrograde.cpp
  dama/endings/scout.cpp dama/endings/table.cpp dama/endings/tablebase.cpp fevga/bear_off.cpp
  fevga/chances.cpp fevga/opponent.cpp fevga/ranking.cpp fevga/rollout.cpp fevga/search.cpp
  fevga/trained.cpp)

# What runs for every position of Fevga.
target_sources(tavli_network PRIVATE
  fevga/evaluator.cpp fevga/features.cpp fevga/features_avx2.cpp fevga/network.cpp
  fevga/network_avx2.cpp fevga/network_avx512.cpp fevga/network_neon.cpp)

# The weights, and what `tavli-train puzzles` found. dama/weights/greek-8.weights is embedded as
# `std::string_view tavli::computer::embedded::dama_greek_8()`.
file(GLOB files RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */weights/*.weights puzzles.tsv)
foreach(file IN LISTS files)
  string(REGEX REPLACE "weights/|\\..*" "" name ${file})
  string(MAKE_C_IDENTIFIER ${name} name)
  cmake_path(ABSOLUTE_PATH file)
  string(APPEND embeds "EMBED(${name}, \"${file}\")\n")
  list(APPEND paths ${file})
endforeach()
configure_file(embedded.cpp.in embedded.cpp @ONLY)
target_sources(tavli_computer PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp TARGET_DIRECTORY tavli_computer
                            PROPERTIES OBJECT_DEPENDS "${paths}" SKIP_UNITY_BUILD_INCLUSION ON)
