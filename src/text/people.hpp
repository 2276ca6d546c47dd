#pragma once

#include <array>

#include "text/message.hpp"

// The words of the records, and of renaming people.
namespace tavli::text::people {

inline constexpr Phrase records{"Records", "Επιδόσεις"};
inline constexpr Phrase records_note{"Who is ahead: today, this month and of all time.",
                                     "Ποιος προηγείται: σήμερα, αυτόν τον μήνα και συνολικά."};
inline constexpr Phrase games_won{"Games won, in Dama and Fevga together.",
                                  "Νίκες, σε Ντάμα και Φεύγα μαζί."};
inline constexpr Phrase no_records{
    "There are no records yet. Give your names in set-up, and every game that you finish counts.",
    "Δεν υπάρχουν ακόμη επιδόσεις. Δώστε τα ονόματά σας πριν από την έναρξη, και κάθε παρτίδα που "
    "τελειώνει θα μετρά."};
inline constexpr Phrase namesakes{
    "Both players have the same name, so the records leave this match out.",
    "Οι δύο παίκτες έχουν το ίδιο όνομα, οπότε το ματς δεν μετρά στις επιδόσεις."};
inline constexpr Counted<> passed_over{
    {"{} file among the saved games cannot be read, and is not counted.",
     "{} αρχείο στις αποθηκευμένες παρτίδες δεν διαβάζεται και δεν μετρά."},
    {"{} files among the saved games cannot be read, and are not counted.",
     "{} αρχεία στις αποθηκευμένες παρτίδες δεν διαβάζονται και δεν μετρούν."}};

inline constexpr auto periods = std::to_array<Phrase>(
    {{"Today", "Σήμερα"}, {"This month", "Τον μήνα"}, {"All time", "Συνολικά"}});
inline constexpr Phrase both_games{"Both games", "Και τα δύο"};
inline constexpr Phrase draws{"Draws", "Ισοπαλίες"};
inline constexpr Phrase doubles{"Doubles", "Διπλά"};
inline constexpr Phrase matches{"Matches", "Ματς"};
inline constexpr Phrase longest_streak{"Longest streak", "Μεγαλύτερο σερί"};
inline constexpr Message<Words, int> on_a_streak{"{} has won the last {} games.",
                                                 "{}: {} νίκες στη σειρά."};
inline constexpr Message<Words, int, Words, int> won_today{"Wins today: {} {}, {} {}",
                                                           "Νίκες σήμερα: {} {}, {} {}"};
inline constexpr Message<Words, int, Words, int> won_in_all{"All time: {} {}, {} {}",
                                                            "Συνολικά: {} {}, {} {}"};

inline constexpr Phrase rename{"Rename or merge a person", "Μετονομασία ή ένωση προσώπων"};
inline constexpr Phrase rename_note{
    "Changes a name in every saved game. Someone else's name merges the two.",
    "Αλλάζει ένα όνομα σε όλες τις παρτίδες. Με το όνομα κάποιου άλλου, οι δύο ενώνονται."};
inline constexpr Phrase new_name{"New name, or one to merge with", "Νέο όνομα, ή όνομα για ένωση"};
inline constexpr Phrase merge{"Merge", "Ένωση"};
inline constexpr Message<Words, Words> are_opponents{
    "{} and {} have played each other, so they cannot be one person.",
    "{} και {} έχουν παίξει μεταξύ τους, άρα δεν γίνονται ένα πρόσωπο."};
inline constexpr Message<Words, Words> merge_question{
    "Make {0} and {1} one person, called {1}? This cannot be undone.",
    "{0} και {1}: να γίνουν ένα πρόσωπο, με το όνομα {1}; Αυτό δεν αναιρείται."};
inline constexpr Counted<> renamed{
    {"The name is changed in {} match.", "Το όνομα άλλαξε σε {} ματς."},
    {"The name is changed in {} matches.", "Το όνομα άλλαξε σε {} ματς."}};
inline constexpr Phrase learner_renamed{"The name is changed.", "Το όνομα άλλαξε."};
inline constexpr Message<Words> partly_renamed{
    "{} Some matches still have the old name, and renaming again will change them.",
    "{} Κάποια ματς έχουν ακόμη το παλιό όνομα, και θα αλλάξουν με νέα μετονομασία."};
inline constexpr Message<Words> nobody_called{"Nobody called \"{}\" has played.",
                                              "Δεν έχει παίξει κανείς με το όνομα «{}»."};
inline constexpr Message<Words> not_a_name{"\"{}\" is not a name.", "Το «{}» δεν είναι όνομα."};

// By lines.
inline constexpr Message<Words> known_names{"Names used before: {}.", "Γνωστά ονόματα: {}."};
inline constexpr Phrase how_to_see_more{
    "For each game, with matches, doubles and streaks, type a pair's number, such as: records 1",
    "Για κάθε παιχνίδι, με ματς, διπλά και σερί, γράψτε τον αριθμό ενός ζευγαριού, π.χ.: records "
    "1"};
inline constexpr Phrase how_to_rename{
    "To rename someone, or merge two people, type: rename OLD = NEW",
    "Για μετονομασία ή ένωση δύο προσώπων, γράψτε: rename ΠΑΛΙΟ = ΝΕΟ"};
inline constexpr Phrase not_merged{"Nothing is changed.", "Δεν άλλαξε τίποτα."};

}  // namespace tavli::text::people
