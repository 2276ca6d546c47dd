target_sources(tavli_tui PRIVATE
  lettered_art.cpp
  painted_art.cpp
  painting.cpp
  theme.cpp
)
