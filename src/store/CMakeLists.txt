target_sources(tavli_store PRIVATE
  disk.cpp games.cpp learner.cpp match_reader.cpp match_writer.cpp people.cpp progress.cpp
  puzzles.cpp records.cpp review_cache.cpp save_file.cpp save_text.cpp saves.cpp study_file.cpp
  summary.cpp when.cpp)
