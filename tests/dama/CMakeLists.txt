tavli_tests(dama
  SOURCES cases_test.cpp draws_test.cpp house_rules_test.cpp notation_test.cpp reasons_test.cpp
          rules_test.cpp table.cpp
  LIBRARIES tavli_text)
