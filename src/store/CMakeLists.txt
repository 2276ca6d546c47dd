add_library(tavli_store STATIC
  disk.cpp
  games.cpp
  match_reader.cpp
  match_writer.cpp
  save_file.cpp
  saves.cpp
)
target_link_libraries(tavli_store PUBLIC tavli_base)
