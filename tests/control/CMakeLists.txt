tavli_tests(control SOURCES exercise_test.cpp lessons_test.cpp play_test.cpp practice_test.cpp settings_test.cpp study_test.cpp LIBRARIES tavli_app)
