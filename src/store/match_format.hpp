#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include <tavli/record/collection.hpp>

#include "core/match.hpp"

// A match as a file: one record a game, with tags of our own for what moves cannot say.
namespace tavli::store {

/// One game, with the tags that any program can use. Here and below, an empty date is unknown.
record::Record game_record(const Match& match, std::size_t round_index, std::string_view date);
std::string match_text(const Match& match, std::string_view date);

/// Whether the file claims to be one saved match, whole or not.
bool is_saved_match(const record::Collection& games);
Result<Match> read_match(const record::Collection& games);

/// Whether a file's bytes say that its match is finished. It is much quicker than reading it.
bool says_finished(std::string_view bytes);

}  // namespace tavli::store
