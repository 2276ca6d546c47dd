tavli_tests(dama SOURCES table.cpp cases_test.cpp LIBRARIES tavli_text)
