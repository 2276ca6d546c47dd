tavli_tests(art SOURCES boards_test.cpp ornaments_test.cpp themes_test.cpp LIBRARIES tavli_tui)
