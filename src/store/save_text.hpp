#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <tavli/record/collection.hpp>

// A save's text as it stands: far quicker than the reader, and it keeps every byte.
namespace tavli::store {

struct SkimmedGame {
  record::Record tags;
  std::string_view moves;
};

/// The games of a text that has only tags, moves and a star, over and over. Otherwise none.
std::vector<SkimmedGame> skim(std::string_view text);

/// Whether writing the match of `theirs` as `ours` would lose nothing that a person has put there.
/// How moves, rules and results are spelled does not matter. `text` is all of `theirs`, in UTF-8.
bool says_no_more(std::string_view text, const record::Collection& theirs,
                  const record::Collection& ours, Variants variants);

/// Gives the new value of one of a game's tags, or nothing to remove it.
using Retag =
    std::function<std::optional<std::string>(const record::Record& game, const record::Tag& tag)>;
/// The text with its tags changed, and all else as it was.
std::string retagged(std::string_view text, const Retag& retag);

}  // namespace tavli::store
