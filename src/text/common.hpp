#pragma once

#include <optional>
#include <string>

#include <tavli/core/outcome.hpp>

#include "core/match.hpp"
#include "text/message.hpp"

// Words that both games use, on the screen and in the line-by-line game.
namespace tavli::text {

/// "en" or "el".
std::string_view code_of(Language language);
std::optional<Language> language_of(std::string_view code);

std::string side_name(Language language, Side side);
/// The player's own name, or "Player 1", or "Computer (3)".
std::string player_name(Language language, const Player& player, Seat seat);
std::string level_name(Language language, Level level);
/// "2" or "2½".
std::string score_text(Score score);
/// "Eleni: 2 · Nikos: 1".
std::string standing(Language language, const BySeat<Player>& players, BySeat<Score> score);

/// "White to play".
std::string to_play(Language language, Side side);
/// "White wins" or "Draw".
std::string verdict(Language language, const Outcome& outcome);
/// Why the game is over, as a sentence.
std::string ending_reason(Language language, const Outcome& outcome);
/// A warning for the last five moves before a draw, and nothing until then.
std::optional<std::string> draw_warning(Language language, const State& state);

inline constexpr Message<Words, int> resign_single{"{0}: resign this game? It concedes {1} point.",
                                                   "Εγκαταλείπουν τα {0}; Κοστίζει {1} πόντο."};
inline constexpr Message<Words, int> resign_double{
    "{0}: resign this game? With none borne off, it concedes {1} points.",
    "Εγκαταλείπουν τα {0}; Χωρίς μαζεμένο πούλι, κοστίζει {1} πόντους."};
/// Asks that side to confirm resigning, and says what it concedes.
std::string resign_question(Language language, const State& state, Side resigner);

inline constexpr Message<Words> offers_draw{"{} offers a draw.", "Τα {} προτείνουν ισοπαλία."};
inline constexpr Phrase draw_declined{"The draw is declined.", "Η ισοπαλία δεν έγινε δεκτή."};
inline constexpr Phrase nothing_to_undo{"There is nothing to undo.",
                                        "Δεν υπάρχει κίνηση για αναίρεση."};
inline constexpr Phrase nothing_to_redo{"There is nothing to redo.",
                                        "Δεν υπάρχει κίνηση για επανάληψη."};
inline constexpr Message<Words> hint_is{"Hint: {}", "Υπόδειξη: {}"};
inline constexpr Message<Words> wins_match{"{} wins the match.", "Το ματς το κερδίζει: {}."};
inline constexpr Message<Words, Words> colours_swapped{
    "Colours are swapped: {} has White and {} has Black.",
    "Αλλαγή χρωμάτων. Λευκά: {}. Μαύρα: {}."};
inline constexpr Message<Words, int, Words, int> turns_taken_back{
    "Turns taken back: {1} by {0}, {3} by {2}.", "Αναιρέσεις: {1} ({0}), {3} ({2})."};
inline constexpr Message<int, int, Words> roll_off_result{
    "Roll-off: White {}, Black {}. {} starts with these dice.",
    "Πρώτη ζαριά: Λευκά {}, Μαύρα {}. Τα {} ξεκινούν με αυτά τα ζάρια."};
inline constexpr Phrase roll_off_tied{"A tie: throw again.", "Ίδια ζάρια: ρίξτε ξανά."};
inline constexpr Phrase ask_roll_off{
    "Throw one die each and type them, White's first, such as 52.",
    "Ρίξτε από ένα ζάρι και γράψτε τα, πρώτα των Λευκών, π.χ. 52."};
inline constexpr Phrase ask_roll{"Throw the dice and type them, such as 65.",
                                 "Ρίξτε τα ζάρια και γράψτε τα, π.χ. 65."};
inline constexpr Phrase not_a_roll{"A roll is two digits from 1 to 6, such as 65.",
                                   "Η ζαριά είναι δύο ψηφία από το 1 ως το 6, π.χ. 65."};
inline constexpr Message<std::uint64_t> dice_seed{"Dice seed: {}", "Κωδικός ζαριών: {}"};

}  // namespace tavli::text
