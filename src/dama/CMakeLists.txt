target_sources(tavli_rules PRIVATE
  draws.cpp entry.cpp movegen.cpp notation.cpp reasons.cpp routes.cpp state.cpp variant.cpp)
set_source_files_properties(movegen.cpp TARGET_DIRECTORY tavli_rules
                            PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
