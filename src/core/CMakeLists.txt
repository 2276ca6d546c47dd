tavli_rules_sources(dice.cpp game.cpp match.cpp review.cpp state.cpp turn_builder.cpp unicode.cpp variant_list.cpp)
