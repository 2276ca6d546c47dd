target_sources(tavli_tui PRIVATE dama_entry.cpp fevga_entry.cpp move_entry.cpp selection.cpp)
