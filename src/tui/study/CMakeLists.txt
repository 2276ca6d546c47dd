target_sources(tavli_tui PRIVATE
  graph.cpp
  help.cpp
  replay.cpp
  retry.cpp
  review.cpp
  study.cpp
)
