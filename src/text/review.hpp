#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <tavli/record/collection.hpp>

#include "core/review.hpp"
#include "text/analysis.hpp"

// The words of a review, for the screen, the command and an exported game.
namespace tavli::text::review {

using analysis::percent;

/// "Blunder: it costs 23%. Better was c3-d4." Empty for a turn with no mark.
std::string comment(Language language, const ReviewedTurn& turn, std::string_view better);

/// Why it was marked: the refutation and the better line, or how the chances of each result change.
std::vector<std::string> reasons(Language language, const State& before, const ReviewedTurn& turn);
/// A few lines of under 50 columns each.
std::vector<std::string> summary(Language language, const PlayerSummary& player);
/// Whom the dice favoured, and by how much. Empty for a game without dice.
std::string luck_verdict(Language language, const Review& review);
/// Takes out what an earlier review wrote, and leaves whatever a person has added or changed.
void remove_earlier_review(Notes& notes);
/// The text of the game with the review's marks and comments, in place of an earlier review's. A
/// person's mark or comment is never changed.
std::string exported(Language language, tavli::record::Replay replay, const Review& review);

inline constexpr Phrase percent_legend{
    "The first percentage of each line is White's chances after that turn.",
    "Το πρώτο ποσοστό κάθε γραμμής είναι οι πιθανότητες των Λευκών μετά την κίνηση."};
inline constexpr Message<std::size_t, std::size_t> game_heading{"Game {} of {}",
                                                                "Παρτίδα {} από {}"};
inline constexpr Message<int, Words, Words> why{"Move {}, {}, {}:", "Κίνηση {}, {}, {}:"};
inline constexpr Message<std::size_t> first_of_games{
    "This is the first of {} games. --game chooses another.",
    "Αυτή είναι η πρώτη από {} παρτίδες. Με το --game διαλέγετε άλλη."};
inline constexpr Message<std::size_t, std::size_t> progress{"Analysing: {} of {} turns",
                                                            "Ανάλυση: {} από {} κινήσεις"};

}  // namespace tavli::text::review
