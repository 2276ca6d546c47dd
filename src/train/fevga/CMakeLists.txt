target_sources(tavli_train PRIVATE bench.cpp learner.cpp lessons.cpp training.cpp)
# Not -O3, whose merging of nested loops stops g++ from vectorising the hottest one.
set_source_files_properties(learner.cpp TARGET_DIRECTORY tavli_train PROPERTIES COMPILE_OPTIONS
                            "-ftree-vectorize;-funroll-loops;-fno-math-errno;-fno-trapping-math")
