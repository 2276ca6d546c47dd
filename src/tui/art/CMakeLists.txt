# Boards in pixels.
