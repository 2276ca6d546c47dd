tavli_tests(train SOURCES dama_test.cpp fevga_test.cpp measure_test.cpp LIBRARIES tavli_train)
target_compile_definitions(train_tests PRIVATE TAVLI_PROGRAM="${program}")
add_dependencies(train_tests tavli)
