#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/review.hpp"
#include "store/games.hpp"
#include "text/message.hpp"

// The words of a review, for the screen, the command and an exported game.
namespace tavli::text::review {

/// "63%". An undecided game is never rounded up to a certainty.
std::string percent(double chance);

/// "Blunder: it costs 23%. Better was c3-d4." Empty for a turn with no mark. `before` is the state
/// in which the turn was played.
std::string comment(Language language, const State& before, const ReviewedTurn& turn);
/// Whether comment() wrote it, in either language.
bool is_comment(std::string_view words);
/// A few lines of under 50 columns each.
std::vector<std::string> summary(Language language, const PlayerSummary& player);
/// Whom the dice favoured, and by how much. Empty for a game without dice.
std::string luck_verdict(Language language, const Review& review);
/// The text of the game with the review's marks and comments, in place of an earlier review's. A
/// person's mark or comment is never changed.
std::string exported(Language language, tavli::record::Replay replay, const Review& review);
/// The marks and comments that store::annotated writes into a reviewed game.
std::vector<store::Note> notes(Language language, const Game& game, const Review& review);

inline constexpr Phrase percent_legend{
    "The first percentage of each line is White's chances after that turn.",
    "Το πρώτο ποσοστό κάθε γραμμής είναι οι πιθανότητες των Λευκών μετά την κίνηση."};
inline constexpr Message<std::size_t> first_of_games{
    "This is the first of {} games. --game chooses another.",
    "Αυτή είναι η πρώτη από {} παρτίδες. Με το --game διαλέγετε άλλη."};
inline constexpr Message<std::size_t, std::size_t> progress{"Analysing: {} of {} turns",
                                                            "Ανάλυση: {} από {} κινήσεις"};

}  // namespace tavli::text::review
