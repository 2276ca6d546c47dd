tavli_tests(core SOURCES contract_test.cpp dice_test.cpp game_test.cpp game_tree_test.cpp match_clock_test.cpp match_dice_test.cpp
                         match_test.cpp review_test.cpp turn_builder_test.cpp unicode_test.cpp)
