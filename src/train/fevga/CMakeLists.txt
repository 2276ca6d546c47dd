target_sources(tavli_train PRIVATE learner.cpp players.cpp self_play.cpp training.cpp)
set_source_files_properties(learner.cpp TARGET_DIRECTORY tavli_train PROPERTIES
                            COMPILE_OPTIONS "$<$<CONFIG:Release>:-O3>;-fno-math-errno;-fno-trapping-math")
