tavli_tests(store
  SOURCES commands_test.cpp disk_test.cpp games_test.cpp kill_test.cpp match_format_test.cpp
          progress_test.cpp records_test.cpp saves_test.cpp
  LIBRARIES record_support tavli_app)
target_compile_definitions(store_tests PRIVATE TAVLI_PATH="${program}")
add_dependencies(store_tests tavli)
