add_library(tavli_control STATIC play.cpp session.cpp settings.cpp study.cpp)
target_link_libraries(tavli_control PUBLIC tavli_store)
