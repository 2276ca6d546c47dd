tavli_tests(fevga
  SOURCES board.cpp cases_test.cpp house_rules_test.cpp movegen_test.cpp notation_test.cpp
          reasons_test.cpp rule_sets_test.cpp rules_test.cpp
  LIBRARIES tavli_text)
