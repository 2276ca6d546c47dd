#pragma once

#include "text/message.hpp"

// The words of the screens that show a board.
namespace tavli::text::play {

inline constexpr Phrase too_small{"Make the window larger.", "Μεγαλώστε το παράθυρο."};
inline constexpr Message<int> game_number{"Game {}", "Παρτίδα {}"};
inline constexpr Message<Words> won_by{"Won by {}", "Νίκη: {}"};
inline constexpr Counted<> match_to{{"Match to {}", "Ματς {} πόντου"},
                                    {"Match to {}", "Ματς {} πόντων"}};
inline constexpr Message<std::size_t, std::size_t> route_of{"Route {} of {}", "Διαδρομή {} από {}"};
inline constexpr Phrase move_prompt{"Move:", "Κίνηση:"};
inline constexpr Phrase roll_prompt{"Roll:", "Ζαριά:"};
inline constexpr Message<Words> not_saved{"NOT SAVED. {}", "ΔΕΝ ΑΠΟΘΗΚΕΥΤΗΚΕ. {}"};

inline constexpr Phrase how_to_pick{
    "Choose a marked piece with the arrows and press Enter, or click it.",
    "Διαλέξτε ένα σημαδεμένο πούλι με τα βέλη και πατήστε Enter, ή κάντε κλικ."};
inline constexpr Phrase how_to_roll{
    "Choose a checker with the arrows and press a die's number, or click it.",
    "Διαλέξτε πούλι με τα βέλη και πατήστε τον αριθμό ενός ζαριού, ή κάντε κλικ."};
inline constexpr Message<Words> enter_plays{"Enter plays {}.", "Το Enter παίζει {}."};
inline constexpr Message<Words> enter_captures{"You must capture. Enter plays {}.",
                                               "Το φάγωμα είναι υποχρεωτικό. Το Enter παίζει {}."};
inline constexpr Message<Words> tab_for_another{"{} Tab shows another route.",
                                                "{} Με Tab, άλλη διαδρομή."};
inline constexpr Message<Words> click_again{
    "Several routes end there. Click again for {}, or choose another.",
    "Εκεί φτάνουν κι άλλες διαδρομές. Ξανά κλικ για {}, ή διαλέξτε άλλη."};
inline constexpr Phrase how_to_end{"Press Enter, or click the dice, to end the turn.",
                                   "Πατήστε Enter ή κάντε κλικ στα ζάρια για να δώσετε τη σειρά."};
inline constexpr Message<int> not_rolled{"Neither die shows {}.", "Κανένα ζάρι δεν δείχνει {}."};
inline constexpr Message<int> die_spent{"The {} has been played.", "Το {} έχει ήδη παιχτεί."};
inline constexpr Message<Words, Words> played{"{} played {}.", "Τα {} έπαιξαν {}."};
inline constexpr Message<Words, Words> plays{"{} plays {}.", "Τα {} παίζουν {}."};
inline constexpr Message<Words> do_you_accept{"{}: do you accept?", "{}: δέχεστε;"};
inline constexpr Phrase thinking{"The computer is thinking…", "Ο υπολογιστής σκέφτεται…"};
inline constexpr Phrase seeking_hint{"Looking for a good move…", "Ψάχνω μια καλή κίνηση…"};
inline constexpr Message<Words> last_winner_starts{"{} won the last game, and starts.",
                                                   "Τα {} κέρδισαν την προηγούμενη και ξεκινούν."};

inline constexpr Message<std::size_t, std::size_t> turn_of{"Turn {} of {}", "Κίνηση {} από {}"};
inline constexpr Phrase starting_position{"The starting position.", "Η αρχική θέση."};
inline constexpr Phrase nothing_to_play{"The game is over here. Step back first.",
                                        "Εδώ η παρτίδα έχει τελειώσει. Πηγαίνετε πιο πίσω."};
inline constexpr Phrase play_on_title{"Play on from here", "Συνέχεια από εδώ"};
inline constexpr Message<Words> play_on_note{
    "{}. This starts a new match, and the game itself stays as it is.",
    "{}. Ξεκινά νέο ματς, και η ίδια η παρτίδα μένει όπως είναι."};

inline constexpr Phrase nothing_to_review{"This game has no moves to review.",
                                          "Η παρτίδα δεν έχει κινήσεις για ανάλυση."};
inline constexpr Phrase no_more_mistakes{"There are no more mistakes that way.",
                                         "Δεν υπάρχουν άλλα λάθη προς τα εκεί."};
inline constexpr Phrase summary_title{"Summary", "Σύνοψη"};
inline constexpr Phrase to_the_moves{"Go through the game", "Κίνηση προς κίνηση"};
inline constexpr Message<Words> find_better{"Find a better move than {}.",
                                            "Βρείτε καλύτερη κίνηση από την {}."};
inline constexpr Message<Words> none_better{"Nothing beats {}, but you can try the others.",
                                            "Η {} είναι η καλύτερη, αλλά δοκιμάστε κι άλλες."};
inline constexpr Phrase was_forced{"There was no other move to try.",
                                   "Δεν υπήρχε άλλη κίνηση για δοκιμή."};
inline constexpr Message<Words> found_best{"Yes: {} is the best move.",
                                           "Ναι, η {} είναι η καλύτερη κίνηση."};
inline constexpr Message<Words> found_good{"Yes: {} is as good as the best move, or nearly.",
                                           "Ναι, η {} είναι σχεδόν ισάξια με την καλύτερη."};
inline constexpr Message<Words, int> not_found{"{} gives away {}%. Try another.",
                                               "Η {} χαρίζει {}%. Δοκιμάστε άλλη."};

}  // namespace tavli::text::play
