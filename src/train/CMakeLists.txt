add_library(tavli_train STATIC
  arena.cpp
  child.cpp
  command.cpp
  contestant.cpp
  journal.cpp
  puzzle_kinds.cpp
  puzzles.cpp
  survey.cpp
  tournament.cpp
)
target_link_libraries(tavli_train PUBLIC tavli_computer tavli_store)
add_subdirectory(dama)
add_subdirectory(fevga)

add_executable(tavli-train main.cpp)
target_link_libraries(tavli-train PRIVATE tavli_train)
