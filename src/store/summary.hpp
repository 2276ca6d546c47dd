#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/match.hpp"
#include "store/when.hpp"

// What a list needs to know of a save, without playing its moves.
namespace tavli::store {

/// A game that is over.
struct GameResult {
  BySeat<Player> players;
  std::optional<Seat> winner;
  Stake stake = Stake::single;
  When ended;
  std::size_t turns = 0;
  std::uint64_t fingerprint = 0;  ///< Of its moves.
};

struct Summary {
  MatchSetup setup;  ///< Without its position.
  BySeat<Score> score;
  std::size_t games = 0;  ///< The last included, even if it is not over.
  std::size_t turns = 0;  ///< Of the last game.
  bool finished = false;  ///< The match is won.
  std::vector<GameResult> results;
  std::string began;    ///< As in Provenance.
  std::string copy_of;  ///< The same.

  /// Of all who have had a seat, once each. The computer's is empty.
  std::vector<std::string_view> names() const;
};

/// Takes the word of a save's tags. Nothing if the text is not laid out as Tavli writes it, or its
/// last game has other moves than they say.
std::optional<Summary> summary_from_tags(std::string_view text, Variants variants);

}  // namespace tavli::store
