cmake_minimum_required(VERSION 3.21)
project(tavli VERSION 1.1.0 DESCRIPTION "Dama and Fevga in the terminal" LANGUAGES CXX)

option(TAVLI_PROGRAM "Build the programs as well as the rules library" ${PROJECT_IS_TOP_LEVEL})
option(TAVLI_TESTS "Build the tests, if Catch2 is installed" ${PROJECT_IS_TOP_LEVEL})
option(TAVLI_STRICT "Treat warnings as errors" OFF)
set(TAVLI_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
  # -O3 doubles the build time; the few files that gain from it ask for it themselves.
  string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
  # Most of a build goes on the standard library's templates, so each target is one file.
  option(CMAKE_UNITY_BUILD "Compile each target as one file" ON)
  set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
  # Otherwise make leaves a core idle while each library waits for those below it.
  set(CMAKE_OPTIMIZE_DEPENDENCIES ON)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                    -Wold-style-cast -Wnon-virtual-dtor -Woverloaded-virtual
                    -Wno-missing-field-initializers $<$<BOOL:${TAVLI_STRICT}>:-Werror>)
if(TAVLI_SANITIZE)
  add_compile_options(-fsanitize=${TAVLI_SANITIZE} -fno-sanitize-recover=all
                      -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${TAVLI_SANITIZE})
  # UBSan's checks of every pointer add half to the build, and a bad pointer stops ASan too.
  add_compile_options(
    -fno-sanitize=null,nonnull-attribute,alignment,vptr,pointer-overflow,object-size)
endif()

find_package(fmt REQUIRED)
if(TAVLI_PROGRAM)
  find_package(Threads REQUIRED)
  # Before version 20, libc++ hides std::jthread and std::stop_token behind a flag.
  include(CheckCXXSymbolExists)
  check_cxx_symbol_exists(__cpp_lib_jthread version TAVLI_HAS_JTHREAD)
  if(NOT TAVLI_HAS_JTHREAD)
    add_compile_options(-fexperimental-library)
    add_link_options(-fexperimental-library)
  endif()
  # Unless it is told this, musl gives a thread 128 kB of stack, which a deep search could outgrow.
  add_link_options($<$<PLATFORM_ID:Linux>:LINKER:-z,stack-size=2097152>)
endif()
add_subdirectory(src)
if(PROJECT_IS_TOP_LEVEL)
  add_subdirectory(src/package)
endif()

if(TAVLI_PROGRAM AND TAVLI_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
