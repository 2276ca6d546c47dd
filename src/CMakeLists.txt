# The public rules library. Each of its folders adds its own sources.
add_library(tavli_rules STATIC)
add_library(tavli::rules ALIAS tavli_rules)
target_compile_features(tavli_rules PUBLIC cxx_std_20)
target_include_directories(tavli_rules PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                       PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(tavli_rules PRIVATE fmt::fmt)
set_target_properties(tavli_rules PROPERTIES UNITY_BUILD_MODE GROUP POSITION_INDEPENDENT_CODE ON)

function(tavli_rules_sources)
  target_sources(tavli_rules PRIVATE ${ARGN})
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME folder)
  set_source_files_properties(${ARGN} TARGET_DIRECTORY tavli_rules PROPERTIES UNITY_GROUP ${folder})
endfunction()

add_subdirectory(core)
add_subdirectory(dama)
add_subdirectory(fevga)
add_subdirectory(record)
add_subdirectory(text)

if(NOT TAVLI_PROGRAM)
  return()
endif()

add_subdirectory(store)
add_subdirectory(control)
add_subdirectory(forms)
add_subdirectory(plain)
add_subdirectory(computer)
add_subdirectory(tui)
add_subdirectory(app)
add_subdirectory(train)

# These spend their time waiting for people, and light optimising halves the time to build them.
foreach(part app control forms plain terminal text tui)
  target_compile_options(tavli_${part} PRIVATE $<$<CONFIG:Release>:-Og>)
endforeach()
target_compile_options(tavli_store PRIVATE $<$<CONFIG:Release>:-O1>)
