target_sources(tavli_app PRIVATE
  dialogs.cpp excerpt.cpp footer.cpp help.cpp keys.cpp layout.cpp move_list.cpp page.cpp
  panel.cpp roll_entry.cpp set_up.cpp)
