tavli_tests(control SOURCES play_test.cpp settings_test.cpp study_test.cpp LIBRARIES tavli_app)
