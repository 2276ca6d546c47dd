tavli_tests(core SOURCES unicode_test.cpp)
