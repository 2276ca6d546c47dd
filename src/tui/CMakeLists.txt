add_library(tavli_tui STATIC
  board/dama_board.cpp
  board/dama_lessons.cpp
  board/dama_view.cpp
  board/fevga_board.cpp
  board/fevga_lessons.cpp
  board/fevga_view.cpp
  draw/canvas.cpp
  draw/columns.cpp
  draw/lettered_art.cpp
  draw/painted_art.cpp
  draw/painting.cpp
  draw/theme.cpp
  input/decoder.cpp
  input/keys.cpp
  context.cpp
  menus/collection.cpp
  menus/dialogs.cpp
  menus/main_menu.cpp
  menus/page.cpp
  menus/saved_games.cpp
  menus/settings_page.cpp
  menus/setup.cpp
  parts/compass.cpp
  parts/footer.cpp
  parts/move_list.cpp
  parts/panel.cpp
  parts/table.cpp
  shell.cpp
  play/animation.cpp
  play/die_keys.cpp
  play/game_menu.cpp
  play/move_entry.cpp
  play/play_screen.cpp
  play/result_card.cpp
  play/roll_entry.cpp
  play/route_list.cpp
  play/selection.cpp
  play/sitting.cpp
  study/graph.cpp
  study/help.cpp
  study/replay.cpp
  study/retry.cpp
  study/review.cpp
  study/study.cpp
)
target_link_libraries(tavli_tui PUBLIC tavli_store tavli_text)
set_target_properties(tavli_tui PROPERTIES UNITY_BUILD_BATCH_SIZE 14)
# A frame takes about a millisecond either way, and this halves the time to build the screens.
target_compile_options(tavli_tui PRIVATE $<$<CONFIG:Release>:-O1>)

# The curses of macOS has no separate wide library.
if(NOT APPLE)
  set(CURSES_NEED_WIDE TRUE)
endif()
set(CURSES_NEED_NCURSES TRUE)
find_package(Curses REQUIRED)
add_library(tavli_terminal STATIC terminal/signals.cpp terminal/terminal.cpp)
target_include_directories(tavli_terminal SYSTEM PRIVATE ${CURSES_INCLUDE_DIRS})
target_link_libraries(tavli_terminal PUBLIC tavli_tui PRIVATE ${CURSES_LIBRARIES})
