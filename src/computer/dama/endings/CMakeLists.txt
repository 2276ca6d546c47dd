tavli_computer_sources(adviser.cpp material.cpp retrograde.cpp scout.cpp table.cpp tablebase.cpp)
