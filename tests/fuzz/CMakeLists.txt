# A project of its own, since everything must be built by clang with the fuzzer's coverage hooks.
# docs/files.md has the commands.
cmake_minimum_required(VERSION 3.21)
project(tavli_fuzz LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_UNITY_BUILD ON)
add_compile_options(-O1 -g1 -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all
                    -D_GLIBCXX_ASSERTIONS)
add_link_options(-fsanitize=fuzzer,address,undefined)

set(TAVLI_PROGRAM ON CACHE BOOL "")
add_subdirectory(../.. tavli EXCLUDE_FROM_ALL)

add_library(promises STATIC promises.cpp)
target_include_directories(promises PUBLIC ..)
target_link_libraries(promises PUBLIC tavli_table)

foreach(parser record position move)
  add_executable(fuzz_${parser} fuzzer.cpp)
  target_compile_definitions(fuzz_${parser} PRIVATE TRY_PARSER=try_${parser})
  target_link_libraries(fuzz_${parser} PRIVATE promises)
endforeach()
