tavli_tests(fevga SOURCES board.cpp cases_test.cpp LIBRARIES tavli_text)
