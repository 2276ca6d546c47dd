# Cells and pixels, and how they reach a terminal.
target_sources(tavli_graphics PRIVATE
  draw/canvas.cpp draw/colour.cpp draw/columns.cpp graphics/exhibit.cpp graphics/kitty.cpp
  graphics/palette.cpp graphics/png.cpp graphics/sixel.cpp)

# The screens. Each folder adds its own sources.
target_sources(tavli_app PRIVATE input/decoder.cpp gestures.cpp shell.cpp)
foreach(folder draw art board parts entry learn menus play study)
  add_subdirectory(${folder})
endforeach()

# The curses of macOS has no separate wide library.
if(NOT APPLE)
  set(CURSES_NEED_WIDE TRUE)
endif()
set(CURSES_NEED_NCURSES TRUE)
find_package(Curses REQUIRED)
target_sources(tavli_app PRIVATE
  terminal/answers.cpp terminal/curses_screen.cpp terminal/loop.cpp terminal/signals.cpp
  terminal/terminal.cpp terminal/terminfo.cpp terminal/tty.cpp)
# The headers of curses define macros with everyday names.
set_source_files_properties(terminal/curses_screen.cpp terminal/terminfo.cpp
                            TARGET_DIRECTORY tavli_app PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(tavli_app SYSTEM PRIVATE ${CURSES_INCLUDE_DIRS})
target_link_libraries(tavli_app PRIVATE ${CURSES_LIBRARIES})
