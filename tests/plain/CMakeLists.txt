tavli_tests(plain SOURCES line_study_test.cpp lines_test.cpp LIBRARIES tavli_app)
