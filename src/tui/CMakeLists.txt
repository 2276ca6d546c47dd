# Cells and pixels, and how they reach a terminal.
add_library(tavli_graphics STATIC
  draw/canvas.cpp
  draw/colour.cpp
  draw/columns.cpp
  graphics/exhibit.cpp
  graphics/kitty.cpp
  graphics/palette.cpp
  graphics/png.cpp
  graphics/sixel.cpp
)
# The encoders' loops are written to be vectorised.
target_compile_options(tavli_graphics PRIVATE $<$<CONFIG:Release>:-O3>)
target_link_libraries(tavli_graphics PUBLIC tavli_base)

# The screens. Each folder adds its own sources.
add_library(tavli_tui STATIC input/decoder.cpp shell.cpp)
foreach(folder draw art board parts entry learn menus play study)
  add_subdirectory(${folder})
endforeach()
target_link_libraries(tavli_tui PUBLIC tavli_graphics tavli_forms)

# The curses of macOS has no separate wide library.
if(NOT APPLE)
  set(CURSES_NEED_WIDE TRUE)
endif()
set(CURSES_NEED_NCURSES TRUE)
find_package(Curses REQUIRED)
add_library(tavli_terminal STATIC
  terminal/answers.cpp
  terminal/curses_screen.cpp
  terminal/loop.cpp
  terminal/signals.cpp
  terminal/terminal.cpp
  terminal/terminfo.cpp
  terminal/tty.cpp
)
# The headers of curses define macros with everyday names.
set_source_files_properties(terminal/curses_screen.cpp terminal/terminfo.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(tavli_terminal SYSTEM PRIVATE ${CURSES_INCLUDE_DIRS})
target_link_libraries(tavli_terminal PUBLIC tavli_tui PRIVATE ${CURSES_LIBRARIES})
