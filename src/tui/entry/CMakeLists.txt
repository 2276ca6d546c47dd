target_sources(tavli_app PRIVATE dama_entry.cpp fevga_entry.cpp move_entry.cpp selection.cpp)
