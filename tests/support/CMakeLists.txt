add_library(test_support STATIC files.cpp memory_disk.cpp)
target_include_directories(test_support PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(test_support PRIVATE TESTS_FOLDER="${PROJECT_SOURCE_DIR}/tests")
# Optimising test code takes longer than running it.
target_compile_options(test_support PUBLIC -O0)
target_link_libraries(test_support PUBLIC tavli_store Catch2::Catch2)

# Catch2 2 is a header. Some systems also package it ready built, which suits only their own g++.
if(Catch2_VERSION_MAJOR GREATER 2 OR
   (TARGET Catch2::Catch2WithMain AND CMAKE_COMPILER_IS_GNUCXX AND NOT CMAKE_CROSSCOMPILING))
  target_link_libraries(test_support PUBLIC Catch2::Catch2WithMain)
else()
  set(catch_main ${CMAKE_CURRENT_BINARY_DIR}/catch_main.cpp)
  file(CONFIGURE OUTPUT ${catch_main}
       CONTENT "#define CATCH_CONFIG_MAIN\n#include <catch2/catch.hpp>\n")
  target_sources(test_support PRIVATE ${catch_main})
endif()
