target_sources(tavli_art PRIVATE
  blocks.cpp cell_marks.cpp chart.cpp letters.cpp mosaic.cpp ornaments.cpp pixel_fixtures.cpp
  pixel_marks.cpp pixel_pieces.cpp pixels.cpp raster.cpp stroke_font.cpp)
