tavli_computer_sources(chances.cpp evaluation.cpp features.cpp learned.cpp
                       opponent.cpp search.cpp transposition.cpp)
add_subdirectory(endings)

foreach(variant greek-8 greek-10 greek-forward-8 greek-forward-10 international-10 brazilian-8
                russian-8 english-8)
  string(MAKE_C_IDENTIFIER dama_${variant} name)
  tavli_embed_weights(${name} weights/${variant}.weights)
endforeach()
