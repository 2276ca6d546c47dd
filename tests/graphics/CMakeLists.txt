add_library(test_emulator STATIC emulator.cpp images.cpp)
target_link_libraries(test_emulator PUBLIC tavli_graphics)
target_include_directories(test_emulator PUBLIC ${PROJECT_SOURCE_DIR}/tests)

tavli_tests(graphics SOURCES canvas_test.cpp senders_test.cpp LIBRARIES test_emulator)
