tavli_tests(plain SOURCES lines_test.cpp LIBRARIES tavli_app)
