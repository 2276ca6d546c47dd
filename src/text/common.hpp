#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include <tavli/core/outcome.hpp>

#include "core/match.hpp"
#include "text/message.hpp"

// Words that both games use, on the screen and in the line-by-line game.
namespace tavli::text {

/// Someone's text, made plain and short enough to be quoted in a message.
std::string excerpt(std::string_view untrusted);
/// Those that are not empty, one after the other.
std::string sentences(std::vector<std::string> parts);

std::string side_name(Language language, Side side);
/// The player's own name, or "Player 1", or "Computer (3)".
std::string player_name(Language language, const Player& player, Seat seat);
/// Of whoever played that game, or is playing it.
std::string name_in(Language language, const Match& match, const Round& round, Seat seat);
/// "CPU (3)", for where the whole name has no room.
std::string brief_computer_name(Language language, Level level);
std::string level_name(Language language, Level level);
/// "3", or "gentle".
std::string level_label(Language language, Level level);
/// "2.5", which in Greek is "2,5".
std::string in_tenths(Language language, double number);
/// "2" or "2½".
std::string score_text(Score score);
/// "Dama 8x8".
std::string game_title(Language language, const Variant& variant);
/// "Dama 8x8 · greek".
std::string title_of(Language language, const Variant& variant);

inline bool is_named(const Player& player) { return !player.computer && !player.name.empty(); }
/// People come before colours: a person's name if they gave one, and otherwise "White".
std::string side_or_name(Language language, const Player& player, Side side);

/// A message whose first argument is that. Greek words a colour and a person differently.
template <class... Args>
struct AboutSide {
  Message<Words, Args...> colour;
  Message<Words, Args...> person;

  std::string operator()(Language language, const Player& player, Side side, Args... args) const {
    return (is_named(player) ? person : colour)(language, side_or_name(language, player, side),
                                                std::move(args)...);
  }
};

/// "White to play".
std::string to_play(Language language, Side side);
/// "Eleni to play".
std::string to_play(Language language, const Player& player, Side side);
/// "White wins" or "Draw".
std::string verdict(Language language, const Outcome& outcome);
/// Who has won the match, or else its last game.
std::string headline(Language language, const Match& match);
/// Why the game is over, as a sentence.
std::string ending_reason(Language language, const Outcome& outcome);
/// A warning for the last five moves before a draw, and nothing until then.
std::optional<std::string> draw_warning(Language language, const State& state);

/// Asks that side to confirm resigning, and says what it concedes.
std::string resign_question(Language language, const Match& match, Side resigner);
std::string resign_cost(Language language, const State& state, Side resigner);

/// The one that a correction would replace.
std::string last_throw(Language language, const Match& match);
std::string roll_off_news(Language language, const Match& match, Roll roll);
/// Who has each colour, now that they are swapped.
std::string sides_news(Language language, const Match& match);
/// How it was settled who starts. Empty once the game is under way.
std::string opening_news(Language language, const Match& match);
/// Empty if no turn of the last game was taken back.
std::string take_backs(Language language, const Match& match);
std::string dice_seed(Language language, Seed seed);
/// The take-backs of a finished game and, once it may be known, the seed of the dice.
std::vector<std::string> result_details(Language language, const Match& match);
std::string where_saved(Language language, const std::filesystem::path& file);

inline constexpr AboutSide<> offers_draw{{"{} offers a draw.", "Τα {} προτείνουν ισοπαλία."},
                                         {"{} offers a draw.", "Ισοπαλία προτείνει: {}."}};
inline constexpr Message<Words> wins_match{"{} wins the match.", "Το ματς το κερδίζει: {}."};
inline constexpr Message<Words, Words> colours_swapped{
    "Colours are swapped: {} has White and {} has Black.",
    "Αλλαγή χρωμάτων. Λευκά: {}. Μαύρα: {}."};
inline constexpr Phrase ask_roll_off{
    "Throw one die each and type them, White's first, such as 52.",
    "Ρίξτε από ένα ζάρι και γράψτε τα, πρώτα των Λευκών, π.χ. 52."};
inline constexpr Phrase ask_roll{"Throw the dice and type them, such as 65.",
                                 "Ρίξτε τα ζάρια και γράψτε τα, π.χ. 65."};
inline constexpr Phrase ask_computers_roll{
    "Throw the dice for the computer and type them, such as 65.",
    "Ρίξτε τα ζάρια για τον υπολογιστή και γράψτε τα, π.χ. 65."};
inline constexpr Phrase ask_race_roll{"Type the roll, such as 65, and the computer plays it.",
                                      "Γράψτε τη ζαριά, π.χ. 65, και την παίζει ο υπολογιστής."};
inline constexpr Phrase not_a_roll{"A roll is two digits from 1 to 6, such as 65.",
                                   "Η ζαριά είναι δύο ψηφία από το 1 ως το 6, π.χ. 65."};

inline constexpr Phrase saved_now{"The game is saved now.", "Η παρτίδα αποθηκεύτηκε τώρα."};
inline constexpr Phrase unsaved_beneath{
    "The game or position that you came from could not be saved. Go back to it to make a copy.",
    "Η παρτίδα ή η θέση από την οποία ήρθατε δεν αποθηκεύτηκε. Γυρίστε εκεί για να βγάλετε "
    "αντίγραφο."};
inline constexpr Phrase nothing_to_resume{
    "There is no unfinished game to go on with. Finished ones are under Saved games on the menu.",
    "Δεν υπάρχει μισοτελειωμένη παρτίδα για συνέχεια. Οι τελειωμένες είναι στο μενού, στις "
    "Αποθηκευμένες παρτίδες."};

}  // namespace tavli::text
