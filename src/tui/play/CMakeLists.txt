target_sources(tavli_tui PRIVATE
  animation.cpp
  die_keys.cpp
  game_menu.cpp
  move_entry.cpp
  play_screen.cpp
  result_card.cpp
  roll_entry.cpp
  route_list.cpp
  selection.cpp
  sitting.cpp
)
