tavli_tests(plain SOURCES learn_test.cpp line_study_test.cpp lines_test.cpp LIBRARIES tavli_app)
