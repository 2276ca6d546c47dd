tavli_tests(terminal SOURCES games_test.cpp tmux.cpp traps_test.cpp)
target_compile_definitions(terminal_tests PRIVATE TAVLI_PROGRAM="$<TARGET_FILE:tavli>")
add_dependencies(terminal_tests tavli)
