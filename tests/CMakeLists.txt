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

# tavli_tests(NAME SOURCES pattern... [LIBRARIES target...]) makes the program NAME_tests.
function(tavli_tests name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
  file(GLOB sources CONFIGURE_DEPENDS ${arg_SOURCES})
  if(NOT TMUX)
    list(FILTER sources EXCLUDE REGEX "terminal/(games_test|tmux|traps_test).cpp$")
  endif()
  foreach(source IN LISTS sources)
    file(STRINGS ${source} threaded REGEX "\\[threads\\]")
    if(TAVLI_SANITIZE STREQUAL "thread" AND source MATCHES "_test.cpp$" AND NOT threaded)
      list(REMOVE_ITEM sources ${source})
    endif()
  endforeach()
  add_executable(${name}_tests ${sources})
  target_link_libraries(${name}_tests PRIVATE test_support ${arg_LIBRARIES})
  set_target_properties(${name}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY
                                                 ${PROJECT_BINARY_DIR}/tests)
  catch_discover_tests(${name}_tests ${chosen} TEST_PREFIX "${name}/" PROPERTIES TIMEOUT 600)
endfunction()

find_program(TMUX tmux)

# Decoding pictures and solving endings by brute force are too slow without optimising.
add_library(test_references STATIC computer/dama/solver.cpp graphics/emulator.cpp
                                   graphics/images.cpp)
target_compile_options(test_references PRIVATE $<$<CONFIG:Release>:-O1>)
target_include_directories(test_references PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_references PUBLIC tavli_graphics tavli_computer)

# Few programs, since each is compiled as one file and that is quickest.
tavli_tests(screen SOURCES art/*.cpp graphics/*_test.cpp terminal/*.cpp tui/*.cpp
                   LIBRARIES tavli_app test_references)
tavli_tests(program SOURCES app/*.cpp control/*.cpp fuzz/promises.cpp plain/*.cpp record/*.cpp
                            store/*.cpp
                    LIBRARIES tavli_app)
tavli_tests(rules SOURCES core/*.cpp dama/*.cpp fevga/*.cpp text/*.cpp LIBRARIES tavli_table)
tavli_tests(computer SOURCES computer/*.cpp computer/*/*_test.cpp dama/table.cpp train/*.cpp
                     LIBRARIES tavli_train tavli_table test_references)
foreach(name screen program computer)
  target_compile_definitions(${name}_tests PRIVATE TAVLI_PROGRAM="${program}")
  add_dependencies(${name}_tests tavli)
endforeach()
add_subdirectory(released)

# ThreadSanitizer has nothing to see in the tests below.
if(TAVLI_SANITIZE STREQUAL "thread")
  return()
endif()

if(NOT TMUX)
  add_test(NAME "screen/Play in tmux" COMMAND ${CMAKE_COMMAND} -E echo "Skipped: no tmux")
endif()
find_program(PYTHON python3)
function(python_test name script host)
  set(command ${CMAKE_COMMAND} -E echo "Skipped: no python3")
  if(PYTHON)
    set(command ${PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/terminal/${script} ${host} ${program})
  endif()
  add_test(NAME "${name} in a real ${host}" COMMAND ${command})
endfunction()
foreach(terminal xterm kitty)
  python_test("screen/Pictures" real_test.py ${terminal})
endforeach()
foreach(shell bash zsh fish)
  python_test("program/Completions" completion_test.py ${shell})
endforeach()
get_property(tests DIRECTORY PROPERTY TESTS)
set_tests_properties(${tests} PROPERTIES SKIP_REGULAR_EXPRESSION "Skipped: " TIMEOUT 600)

# An outside program could not link a library that was built with sanitizers, or for another system.
if(PROJECT_IS_TOP_LEVEL AND NOT TAVLI_SANITIZE AND NOT CMAKE_CROSSCOMPILING)
  add_test(NAME "program/An installed copy plays, completes in bash and builds the library's examples"
    COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DBUILD=${PROJECT_BINARY_DIR}
            -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/installed -DGENERATOR=${CMAKE_GENERATOR}
            -DCOMPILER=${CMAKE_CXX_COMPILER} -DFMT=${fmt_DIR} "-DFLAGS=${CMAKE_CXX_FLAGS}"
            -P ${CMAKE_CURRENT_SOURCE_DIR}/app/installed.cmake)
endif()
