# The painters, apart from the screens because their loops over pixels must be optimised.
add_library(tavli_art STATIC
  blocks.cpp
  cell_marks.cpp
  chart.cpp
  letters.cpp
  mosaic.cpp
  ornaments.cpp
  pixel_fixtures.cpp
  pixel_marks.cpp
  pixel_pieces.cpp
  pixels.cpp
  raster.cpp
  stroke_font.cpp
)
target_link_libraries(tavli_art PUBLIC tavli_graphics)
target_compile_options(tavli_art PRIVATE -fno-math-errno)
set_target_properties(tavli_art PROPERTIES UNITY_BUILD_BATCH_SIZE 6)
target_link_libraries(tavli_tui PUBLIC tavli_art)
