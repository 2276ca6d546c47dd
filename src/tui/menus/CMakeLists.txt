target_sources(tavli_tui PRIVATE
  collection.cpp
  dialogs.cpp
  main_menu.cpp
  page.cpp
  saved_games.cpp
  settings_page.cpp
  setup.cpp
)
