target_sources(tavli_tui PRIVATE
  compass.cpp
  footer.cpp
  move_list.cpp
  panel.cpp
  table.cpp
)
