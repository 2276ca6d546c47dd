#pragma once

#include "text/common.hpp"

// The words of the screens that show a board.
namespace tavli::text::play {

inline constexpr Message<int, int> too_small{
    "Make the window larger: {}x{} at least, and 80x24 for everything.",
    "Μεγαλώστε το παράθυρο: {}x{} τουλάχιστον, και 80x24 για να χωρούν όλα."};
inline constexpr Message<std::size_t> game_number{"Game {}", "Παρτίδα {}"};
inline constexpr Message<Words> won_by{"Won by {}", "Νίκη: {}"};
inline constexpr Counted<> match_to{{"Match to {}", "Ματς {} πόντου"},
                                    {"Match to {}", "Ματς {} πόντων"}};
inline constexpr Message<std::size_t, std::size_t> route_of{"Route {} of {}", "Διαδρομή {} από {}"};
inline constexpr Phrase later_moves{"later moves: End", "νεότερες: End"};
inline constexpr Phrase move_prompt{"Move:", "Κίνηση:"};
inline constexpr Phrase roll_prompt{"Roll:", "Ζαριά:"};
inline constexpr Phrase split{
    "This match was changed elsewhere. What is played here is saved as a copy.",
    "Το ματς άλλαξε αλλού. Ό,τι παίζεται εδώ αποθηκεύεται ως αντίγραφο."};
inline constexpr Message<Words> not_saved{"NOT SAVED. {}", "ΔΕΝ ΑΠΟΘΗΚΕΥΤΗΚΕ. {}"};

inline constexpr Phrase who_starts{"Who starts?", "Ποιος αρχίζει;"};
inline constexpr Phrase how_to_pick{
    "Choose a marked piece with the arrows and press Enter, or click it.",
    "Διαλέξτε ένα σημαδεμένο πούλι με τα βέλη και πατήστε Enter, ή κάντε κλικ."};
inline constexpr Phrase how_to_roll{
    "Choose a checker with the arrows and press a die's number, or click it.",
    "Διαλέξτε πούλι με τα βέλη και πατήστε τον αριθμό ενός ζαριού, ή κάντε κλικ."};
inline constexpr Phrase throw_for_computer{"Throw for the computer.", "Ρίξτε για τον υπολογιστή."};
inline constexpr Phrase how_to_correct{"Backspace corrects a wrong roll.",
                                       "Το Backspace διορθώνει τη ζαριά."};
inline constexpr Message<Words> enter_plays{"Enter plays {}.", "Το Enter παίζει {}."};
inline constexpr Message<Words> enter_captures{"You must capture. Enter plays {}.",
                                               "Το φάγωμα είναι υποχρεωτικό. Το Enter παίζει {}."};
inline constexpr Message<Words> enter_captures_or_tab{
    "You must capture. Enter plays {}. Tab shows another route.",
    "Το φάγωμα είναι υποχρεωτικό. Το Enter παίζει {}. Με Tab, άλλη διαδρομή."};
inline constexpr Message<Words> enter_ends{"Enter plays {} and ends the turn.",
                                           "Το Enter παίζει {} και δίνει τη σειρά."};
inline constexpr Message<Words> only_play{"There is only one play. Enter makes it: {}.",
                                          "Μόνο μία κίνηση γίνεται. Το Enter την παίζει: {}."};
inline constexpr Phrase no_choice{"The only move plays itself.",
                                  "Η μόνη κίνηση παίζεται αυτόματα."};
inline constexpr Phrase may_race{
    "The sides have passed each other. Press z to have the rest played for you.",
    "Οι δύο πλευρές προσπέρασαν. Με z τα υπόλοιπα παίζονται αυτόματα."};
inline constexpr Phrase racing{"The race is being played out. Press u to take all of it back.",
                               "Το τρέξιμο παίζεται αυτόματα. Με u αναιρείται όλο."};
inline constexpr Message<Words, Words> shown_as{"{}, shown as {}", "{}, στο ταμπλό {}"};
// Greek puts an article before a name, and a name does not tell which.
inline constexpr AboutSide<Words> played{{"{} played {}.", "Τα {} έπαιξαν {}."},
                                         {"{} played {}.", "{}: έπαιξε {}."}};
inline constexpr AboutSide<Words> plays{{"{} plays {}.", "Τα {} παίζουν {}."},
                                        {"{} plays {}.", "{}: παίζει {}."}};
inline constexpr AboutSide<Words> rolled{{"{} rolled {}.", "Τα {} έφεραν {}."},
                                         {"{} rolled {}.", "{}: έφερε {}."}};
inline constexpr Message<Words> click_again{
    "Several routes end there. Click again for {}, or choose another.",
    "Εκεί φτάνουν κι άλλες διαδρομές. Ξανά κλικ για {}, ή διαλέξτε άλλη."};
inline constexpr Phrase how_to_end{"Press Enter, or click the dice, to end the turn.",
                                   "Πατήστε Enter ή κάντε κλικ στα ζάρια για να δώσετε τη σειρά."};
inline constexpr Message<int> not_rolled{"Neither die shows {}.", "Κανένα ζάρι δεν δείχνει {}."};
inline constexpr Message<int> die_spent{"The {} has been played.", "Το {} έχει ήδη παιχτεί."};
inline constexpr Phrase checker_first{
    "To bear off, click a checker and then the tray.",
    "Για να μαζέψετε, κάντε κλικ σε ένα πούλι και μετά στη θήκη."};
inline constexpr Phrase other_checker{"Click another checker.", "Διαλέξτε άλλο πούλι."};
inline constexpr Message<Words> do_you_accept{"{}: do you accept?", "{}: δέχεστε;"};
inline constexpr Phrase thinking{"The computer is thinking…", "Ο υπολογιστής σκέφτεται…"};
inline constexpr Phrase turn_begins_again{"Your steps are taken back.",
                                          "Τα βήματά σας αναιρέθηκαν."};
inline constexpr Phrase turn_not_ended{"This turn counts only if you end it first.",
                                       "Αυτή η κίνηση μετρά μόνο αν πρώτα την ολοκληρώσετε."};
inline constexpr Phrase seeking_hint{"Looking for a good move…", "Ψάχνω μια καλή κίνηση…"};

}  // namespace tavli::text::play
