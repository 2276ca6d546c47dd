tavli_computer_sources(bear_off.cpp chances.cpp opponent.cpp ranking.cpp rollout.cpp search.cpp trained.cpp)

# What runs for every position is built apart, with its loops unrolled and vectorised.
add_library(tavli_fevga_network OBJECT evaluator.cpp features.cpp features_avx2.cpp network.cpp
                                       network_avx2.cpp network_avx512.cpp network_neon.cpp)
target_compile_options(tavli_fevga_network PRIVATE $<$<CONFIG:Release>:-O3>)
target_link_libraries(tavli_fevga_network PRIVATE tavli_base)
target_link_libraries(tavli_computer PRIVATE tavli_fevga_network)

tavli_embed_weights(fevga_head weights/head.weights)
tavli_embed_weights(fevga_head_loose weights/head-loose.weights)
tavli_embed_weights(fevga_narde weights/narde.weights)
tavli_embed_weights(fevga_traditional weights/traditional.weights)
