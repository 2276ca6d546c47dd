#pragma once

#include "text/message.hpp"

// The rules as the help screen teaches them, beside a diagram.
namespace tavli::text::lessons {

namespace dama {

inline constexpr Phrase aim_title{"The aim", "Ο σκοπός"};
inline constexpr Phrase aim{
    "Take all of the other side's pieces, or leave them no move.\n\n"
    "Play is on the dark squares. A man steps one square diagonally forward.",
    "Φάτε όλα τα πούλια του αντιπάλου ή αφήστε τον χωρίς κίνηση.\n\n"
    "Παίζουμε στα σκούρα τετράγωνα. Το πούλι προχωρά ένα τετράγωνο διαγώνια μπροστά."};

inline constexpr Phrase capture_title{"Capturing", "Το φάγωμα"};
inline constexpr Phrase capture{
    "Jump over an enemy piece beside yours, onto the empty square behind it.\n\n"
    "If you can capture, you must, and the piece goes on capturing until it cannot.",
    "Πηδήξτε πάνω από διπλανό αντίπαλο πούλι, στο άδειο τετράγωνο πίσω του.\n\n"
    "Αν μπορείτε να φάτε, είναι υποχρεωτικό, και το πούλι συνεχίζει όσο βρίσκει να φάει."};
inline constexpr Phrase both_ways{"Men capture backward too.", "Τα πούλια τρώνε και προς τα πίσω."};
inline constexpr Phrase forward_only{"Men capture only forward.", "Τα πούλια τρώνε μόνο μπροστά."};
inline constexpr Phrase free_choice{"You choose freely among the captures.",
                                    "Διαλέγετε ελεύθερα ποια θα φάτε."};
inline constexpr Phrase most_pieces{"You must take as many pieces as you can.",
                                    "Πρέπει να φάτε όσο περισσότερα γίνεται."};

inline constexpr Phrase crowning_title{"Crowning", "Πώς γίνεται ντάμα"};
inline constexpr Phrase crowning{"A man that reaches the far row becomes a king.",
                                 "Το πούλι που φτάνει στην τελευταία σειρά γίνεται ντάμα."};
inline constexpr Phrase goes_on_as_king{
    "If it gets there by a capture and can capture as a king, it goes on at once.",
    "Αν φτάσει τρώγοντας και μπορεί να φάει ως ντάμα, συνεχίζει αμέσως."};
inline constexpr Phrase goes_on_as_man{
    "If it only passes through that row in a capture, it stays a man.",
    "Αν απλώς περάσει από εκεί τρώγοντας, μένει πούλι."};
inline constexpr Phrase ends_move{"That ends the move, even in a capture.",
                                  "Εκεί τελειώνει η κίνηση, ακόμη κι αν έτρωγε."};

inline constexpr Phrase king_title{"The king", "Η ντάμα"};
inline constexpr Phrase flying{
    "A king moves any distance along a diagonal, and captures from any distance.",
    "Η ντάμα κινείται διαγώνια όσο μακριά θέλει και τρώει από οποιαδήποτε απόσταση."};
inline constexpr Phrase one_step{
    "A king steps and captures like a man, but backward too.",
    "Η ντάμα κινείται και τρώει όπως το πούλι, αλλά και προς τα πίσω."};
inline constexpr Phrase right_behind{"It lands right behind the piece that it takes.",
                                     "Σταματά ακριβώς πίσω από το πούλι που τρώει."};
inline constexpr Phrase anywhere_behind{
    "It lands on any empty square behind the piece, but on one from which it can capture again if "
    "there is one.",
    "Σταματά σε όποιο άδειο τετράγωνο θέλει πίσω από το πούλι, αλλά σε ένα απ' όπου ξανατρώει, αν "
    "υπάρχει."};

inline constexpr Phrase draws_title{"Draws", "Ισοπαλία"};
inline constexpr Message<int> draws{
    "A game is drawn if the players agree, if a position comes up a third time, or if only kings "
    "move, with no capture, for {} moves each.",
    "Ισοπαλία έχουμε αν συμφωνήσουν οι παίκτες, αν η ίδια θέση εμφανιστεί τρίτη φορά, ή αν για {} "
    "κινήσεις του καθενός κινούνται μόνο ντάμες χωρίς να φαγωθεί τίποτα."};
inline constexpr Phrase lone_king{
    "A lone king draws by holding out for 16 moves against three pieces that include a king, or "
    "for 5 against fewer.",
    "Η μοναχική ντάμα παίρνει ισοπαλία αν αντέξει 16 κινήσεις απέναντι σε τρία πούλια με ντάμα, ή "
    "5 "
    "απέναντι σε λιγότερα."};
inline constexpr Phrase scoring{"A win scores 1 and a draw ½.",
                                "Η νίκη δίνει 1 πόντο και η ισοπαλία ½."};

}  // namespace dama

namespace fevga {

inline constexpr Phrase aim_title{"A race", "Αγώνας δρόμου"};
inline constexpr Phrase aim{
    "Your 15 checkers start on your head, point 24. Run them round to your home, points 6 to 1, "
    "then bear them off. The first to do so wins.\n\n"
    "Both sides move counter-clockwise. The numbers are those of the side to play.",
    "Τα 15 πούλια σας ξεκινούν από το κεφάλι, στο 24. Φέρτε τα στο σπίτι, στις θέσεις 6 ως 1, και "
    "μαζέψτε τα. Κερδίζει όποιος τα μαζέψει πρώτος.\n\n"
    "Και οι δύο κινούνται αριστερόστροφα. Η αρίθμηση είναι εκείνου που παίζει."};

inline constexpr Phrase dice_title{"The dice", "Τα ζάρια"};
inline constexpr Phrase dice{
    "Each die moves one checker by its number, and one checker may use both. A double is played "
    "four times.\n\nPlay as many dice as you can. If only one can be played, play the larger.",
    "Κάθε ζάρι κινεί ένα πούλι όσο δείχνει, και το ίδιο πούλι μπορεί να παίξει και τα δύο. Οι "
    "διπλές παίζονται τέσσερις φορές.\n\nΠαίζετε όσα ζάρια μπορείτε. Αν παίζεται μόνο το ένα, "
    "παίζετε το μεγαλύτερο."};

inline constexpr Phrase head_title{"Leaving the head", "Από το κεφάλι"};
inline constexpr Phrase one_a_turn{"Only one checker may leave the head each turn.",
                                   "Σε κάθε ζαριά φεύγει μόνο ένα πούλι από το κεφάλι."};
inline constexpr Phrase two_on_first_double{
    "On your first turn, 6-6, 4-4 or 3-3 lets two go.",
    "Στην πρώτη σας ζαριά, με εξάρες, ντόρτια ή τριάρες φεύγουν δύο."};
inline constexpr Phrase two_loosely{
    "Two may go on your first turn, and on any 6-6, 4-4 or 3-3.",
    "Δύο φεύγουν στην πρώτη σας ζαριά, και όποτε φέρετε εξάρες, ντόρτια ή τριάρες."};
inline constexpr Phrase runs_alone{
    "Your first checker runs alone until it is on point 11 or lower, past the other head. After "
    "that, any number may leave.",
    "Το πρώτο σας πούλι τρέχει μόνο του ώσπου να φτάσει ή να περάσει το 11, μετά τη μάνα του "
    "αντιπάλου. Ύστερα φεύγουν όσα θέλετε."};

inline constexpr Phrase blocks_title{"Held points", "Πιασμένες θέσεις"};
inline constexpr Phrase blocks{
    "One checker is enough to hold a point. The other side may not stop there, even between two "
    "dice. Nothing is ever hit.\n\nWith no play at all, you pass.",
    "Ένα πούλι αρκεί για να πιάσει μια θέση. Ο αντίπαλος δεν πατά εκεί, ούτε ανάμεσα σε δύο ζάρια. "
    "Δεν υπάρχει χτύπημα.\n\nΑν δεν παίζεται τίποτα, πάτε πάσο."};

inline constexpr Phrase prime_title{"Primes", "Το εξάπορτο"};
inline constexpr Phrase prime{
    "Six points in a row are a prime. No die can pass it, so it locks the checkers behind it.",
    "Έξι θέσεις στη σειρά είναι εξάπορτο. Κανένα ζάρι δεν το περνά, οπότε κλειδώνει τα πούλια πίσω "
    "του."};
inline constexpr Phrase prime_anywhere{"You may build one anywhere.", "Το χτίζετε όπου θέλετε."};
inline constexpr Phrase prime_not_before_all{
    "You may build one only if an opposing checker is already past it.",
    "Επιτρέπεται μόνο αν το έχει ήδη περάσει ένα αντίπαλο πούλι."};
inline constexpr Phrase prime_leaves_a_way{
    "You may not hold all of 24 to 19, and you must leave the other side a move if you can.",
    "Δεν επιτρέπεται να κλείσετε όλες τις θέσεις 24 ως 19, και αφήνετε κίνηση στον αντίπαλο αν "
    "γίνεται."};

inline constexpr Phrase bear_off_title{"Bearing off", "Το μάζεμα"};
inline constexpr Phrase bear_off{
    "Once all 15 are home, a die bears off a checker from its point, or moves one. A die larger "
    "than your highest point bears off from there.\n\n"
    "A win scores 1, or 2 if the loser has borne off none.",
    "Όταν μπουν και τα 15 στο σπίτι, κάθε ζάρι μαζεύει πούλι από τη θέση του ή κινεί ένα. "
    "Μεγαλύτερο ζάρι μαζεύει από την ψηλότερη θέση.\n\n"
    "Η νίκη δίνει 1 πόντο (μονό), ή 2 (διπλό) αν ο χαμένος δεν μάζεψε κανένα."};

}  // namespace fevga

}  // namespace tavli::text::lessons
