add_library(record_support STATIC ../fuzz/promises.cpp sample.cpp)
target_link_libraries(record_support PUBLIC test_support tavli_store tavli_text)

tavli_tests(record
  SOURCES damage_test.cpp encoding_test.cpp inference_test.cpp limits_test.cpp reader_test.cpp replay_test.cpp
          writer_test.cpp
  LIBRARIES record_support)

tavli_tests(files SOURCES files_test.cpp ../app/sandbox.cpp LIBRARIES tavli_app)
