tavli_tests(text SOURCES game_words_test.cpp rules_names_test.cpp LIBRARIES tavli_text)
