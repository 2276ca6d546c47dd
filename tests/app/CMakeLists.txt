tavli_tests(app
  SOURCES command_line_test.cpp endings_test.cpp hub_test.cpp plain_test.cpp queries_test.cpp
          puzzles_test.cpp review_command_test.cpp sandbox.cpp stats_test.cpp
  LIBRARIES tavli_app)

# An outside program could not link a library that was built with sanitizers, or for another system.
if(PROJECT_IS_TOP_LEVEL AND NOT TAVLI_SANITIZE AND NOT CMAKE_CROSSCOMPILING)
  add_test(NAME "app/An installed copy plays, completes in bash and builds the library's example"
    COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DBUILD=${PROJECT_BINARY_DIR}
            -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/installed -DGENERATOR=${CMAKE_GENERATOR}
            -DCOMPILER=${CMAKE_CXX_COMPILER} -DFMT=${fmt_DIR} "-DFLAGS=${CMAKE_CXX_FLAGS}"
            -P ${CMAKE_CURRENT_SOURCE_DIR}/installed.cmake)
endif()
