#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <tavli/record/collection.hpp>

#include "core/match.hpp"

// What can be told from a save's text, or done to it, without playing its moves.
namespace tavli::store {

/// What tells people apart: the folded name. It is empty for no name at all, such as "?".
std::string person_key(std::string_view name);

inline bool same_person(std::string_view one, std::string_view another) {
  return person_key(one) == person_key(another);
}

/// A game that is over.
struct GameResult {
  std::optional<Seat> winner;
  Stake stake = Stake::single;
  std::string ended;  ///< "2026.03.14".
  std::size_t turns = 0;
};

struct Summary {
  MatchSetup setup;  ///< Without its position.
  BySeat<Score> score;
  std::size_t games = 0;       ///< The last included, even if it is not over.
  std::size_t turns = 0;       ///< Of the last game.
  bool finished = false;       ///< The match is won.
  bool between_games = false;  ///< It is not, and its last game is over.
  std::vector<GameResult> results;
  std::string copy_of;  ///< As in Provenance.
};

/// Takes the word of a save's tags. Nothing if the text is not laid out as Tavli writes it, or its
/// last game has other moves than they say.
std::optional<Summary> summary_from_tags(std::string_view text, Variants variants);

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
