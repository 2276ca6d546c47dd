target_sources(tavli_rules PRIVATE
  collection.cpp cursor.cpp encoding.cpp inference.cpp lexer.cpp reader.cpp record.cpp replay.cpp
  results.cpp splitter.cpp tags.cpp titles.cpp writer.cpp)

# It is part of the C library on Linux, and a system library on macOS.
find_package(Iconv REQUIRED)
target_link_libraries(tavli_rules PRIVATE ${Iconv_LIBRARIES})
