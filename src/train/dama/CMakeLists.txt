target_sources(tavli_train PRIVATE bench.cpp chances.cpp games.cpp learner.cpp training.cpp)
set_source_files_properties(learner.cpp TARGET_DIRECTORY tavli_train PROPERTIES
                            COMPILE_OPTIONS -fno-math-errno)
