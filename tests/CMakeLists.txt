# No version is asked for: both Catch2 2 and Catch2 3 work.
find_package(Catch2 QUIET)
if(NOT Catch2_FOUND)
  message(STATUS "Catch2 was not found, so the tests are left out")
  add_test(NAME "Catch2 is installed" COMMAND ${CMAKE_COMMAND} -E false)
  return()
endif()
list(APPEND CMAKE_MODULE_PATH ${Catch2_DIR})
include(Catch)

add_subdirectory(support)

# The program as the tests start it: in a cross build, through the emulator.
set(program $<TARGET_FILE:tavli>)
if(CMAKE_CROSSCOMPILING_EMULATOR)
  list(JOIN CMAKE_CROSSCOMPILING_EMULATOR " " emulator)
  file(GENERATE OUTPUT tavli CONTENT "#!/bin/sh\nexec ${emulator} '${program}' \"$@\"\n"
       FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
  set(program ${CMAKE_CURRENT_BINARY_DIR}/tavli)
endif()

# Sanitizers are slow, so they leave out the long tests, whose code shorter ones also reach.
set(chosen "")
if(TAVLI_SANITIZE STREQUAL "thread")
  set(chosen TEST_SPEC [threads])
elseif(TAVLI_SANITIZE)
  set(chosen TEST_SPEC ~[long])
endif()

# tavli_tests(NAME SOURCES file... [LIBRARIES target...]) makes the program NAME_tests.
function(tavli_tests name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
  add_executable(${name}_tests ${arg_SOURCES})
  target_link_libraries(${name}_tests PRIVATE test_support ${arg_LIBRARIES})
  set_target_properties(${name}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY
                                                 ${PROJECT_BINARY_DIR}/tests)
  catch_discover_tests(${name}_tests ${chosen} TEST_PREFIX "${name}/" PROPERTIES TIMEOUT 600)
endfunction()

foreach(folder released core dama fevga record store text computer control plain art graphics tui
               terminal app train)
  add_subdirectory(${folder})
endforeach()
