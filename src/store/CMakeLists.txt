add_library(tavli_store STATIC
  disk.cpp
  games.cpp
  match_reader.cpp
  match_writer.cpp
  people.cpp
  progress.cpp
  puzzles.cpp
  records.cpp
  review_cache.cpp
  save_file.cpp
  save_text.cpp
  saves.cpp
  study_file.cpp
  summary.cpp
)
target_link_libraries(tavli_store PUBLIC tavli_base)
