tavli_rules_sources(collection.cpp encoding.cpp inference.cpp lexer.cpp other_rules.cpp
                    reader.cpp record.cpp replay.cpp splitter.cpp tags.cpp writer.cpp)
