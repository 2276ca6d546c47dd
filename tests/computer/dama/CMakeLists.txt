tavli_tests(computer_dama
  SOURCES ../../dama/table.cpp ../analysis_test.cpp chances_test.cpp tablebase_test.cpp opponent_test.cpp solver.cpp
  LIBRARIES tavli_computer tavli_text)
set_source_files_properties(solver.cpp PROPERTIES COMPILE_OPTIONS -O1)
