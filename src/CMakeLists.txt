# A target is the code that shares compiler flags, and each folder adds its own sources to one.
# The layers are kept by .ci/layers.

# The public rules library.
add_library(tavli_rules STATIC)
add_library(tavli::rules ALIAS tavli_rules)
target_compile_features(tavli_rules PUBLIC cxx_std_20)
target_include_directories(tavli_rules PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                       PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(tavli_rules PRIVATE fmt::fmt)
set_target_properties(tavli_rules PROPERTIES POSITION_INDEPENDENT_CODE ON)
# Position-independent code would otherwise keep GCC from inlining within the move generators.
target_compile_options(tavli_rules PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)

# tavli_library(NAME OPTIMISATION library...) declares a part of the programs.
function(tavli_library name optimisation)
  add_library(tavli_${name} STATIC)
  target_compile_options(tavli_${name} PRIVATE $<$<CONFIG:Release>:${optimisation}>)
  target_include_directories(tavli_${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(tavli_${name} PUBLIC ${ARGN} tavli::rules fmt::fmt Threads::Threads)
endfunction()

if(TAVLI_PROGRAM)
  # The longest to build come first, so that no core is left waiting at the end.
  # These two spend their time waiting for people, and light optimising halves their build.
  tavli_library(app -Og tavli_table tavli_computer tavli_art)  # tui, app
  tavli_library(table -Og tavli_store)                         # control, text, forms, plain
  tavli_library(store -O1)                                     # matches in core, store
  tavli_library(computer -O2 tavli_network)
  # These have loops that are written to be unrolled or vectorised.
  tavli_library(art "-O2;-fno-math-errno" tavli_graphics)
  tavli_library(graphics -O3)
  tavli_library(network -O3)
endif()

foreach(folder core dama fevga record text)
  add_subdirectory(${folder})
endforeach()
if(TAVLI_PROGRAM)
  foreach(folder store control computer forms plain tui app train)
    add_subdirectory(${folder})
  endforeach()
endif()
