#pragma once

#include <array>

#include "control/action.hpp"
#include "text/common.hpp"

// The words of lessons, puzzles, the tutor and progress.
namespace tavli::text::learn {

inline constexpr Phrase learn{"Learn", "Μάθηση"};
inline constexpr Phrase learn_note{
    "Short lessons, puzzles, and your own mistakes to put right.",
    "Σύντομα μαθήματα, προβλήματα, και τα δικά σας λάθη για διόρθωση."};
inline constexpr Message<Words> lessons_in{"{} lessons", "{}: μαθήματα"};
inline constexpr Phrase lessons_note{
    "The rules in under five minutes, and then how to play well.",
    "Οι κανόνες σε λιγότερο από πέντε λεπτά, και ύστερα το καλό παιχνίδι."};
inline constexpr Message<std::size_t, std::size_t> so_many_of{"{} of {}", "{} από {}"};
inline constexpr Phrase begin{"Begin", "Έναρξη"};
inline constexpr Phrase go_on{"Go on", "Συνέχεια"};
inline constexpr Phrase done{"done", "έγινε"};
inline constexpr Message<Words> puzzles_in{"{} puzzles", "{}: προβλήματα"};
inline constexpr Message<Words, int, std::size_t> puzzles_note{
    "{}. You are at level {} of 5, and there are {} puzzles.",
    "{}. Είστε στο επίπεδο {} από 5, και υπάρχουν {} προβλήματα."};
inline constexpr Phrase mistakes{"Your mistakes", "Τα λάθη σας"};
inline constexpr Message<std::size_t> due{"{} due", "{} για σήμερα"};
inline constexpr Phrase mistakes_note{
    "Review a game that you played, and its mistakes come here as puzzles.",
    "Αναλύστε μια παρτίδα σας, και τα λάθη της έρχονται εδώ ως προβλήματα."};
inline constexpr Counted<> mistakes_later{
    {"The next comes back tomorrow.", "Το επόμενο ξανάρχεται αύριο."},
    {"The next comes back in {} days.", "Το επόμενο ξανάρχεται σε {} μέρες."}};
inline constexpr Message<Words> mistakes_of_others{
    "{} has mistakes due. Choose that name as the learner.",
    "Λάθη για σήμερα έχει: {}. Διαλέξτε αυτό το όνομα."};
inline constexpr Message<Words> gentle_game{"A gentle game of {}", "{}: ήπια παρτίδα"};
inline constexpr Phrase gentle_note{
    "A computer that starts very easy, and follows your wins and losses.",
    "Ένας υπολογιστής που αρχίζει πολύ εύκολος και προσαρμόζεται στα αποτελέσματά σας."};
inline constexpr Phrase who{"Learner", "Μαθαίνει"};
inline constexpr Phrase who_note{
    "Each name has its own progress. Type one, or choose with ← and →.",
    "Κάθε όνομα έχει τη δική του πρόοδο. Γράψτε ένα, ή διαλέξτε με ← και →."};
inline constexpr Phrase no_name{"no name", "χωρίς όνομα"};
inline constexpr Message<Words> not_kept{"Progress is not being saved. {}",
                                         "Η πρόοδος δεν αποθηκεύεται. {}"};

// Setting an exercise.
inline constexpr Message<Words, std::size_t, std::size_t> rule_of{"{}, rule {} of {}",
                                                                  "{}, κανόνας {} από {}"};
inline constexpr Message<Words, std::size_t, std::size_t> idea_of{"{}, idea {} of {}",
                                                                  "{}, ιδέα {} από {}"};
inline constexpr Message<Words> rules_learned{"Those are the rules of {}.",
                                              "{}: αυτοί είναι οι κανόνες."};
inline constexpr Message<Words> lessons_over{"That was the last lesson in {}.",
                                             "{}: αυτό ήταν το τελευταίο μάθημα."};
inline constexpr Phrase how_to_play_well{"Lessons in playing well", "Μαθήματα για καλό παιχνίδι"};
inline constexpr Message<std::size_t> puzzle_number{"Puzzle {}", "Πρόβλημα {}"};
inline constexpr Message<Words, int> at_level{"{}, level {}", "{}, επίπεδο {}"};
/// In the order of store::PuzzleTheme.
inline constexpr auto themes = std::to_array<Phrase>({
    {"Give something away, and take more back.", "Δώστε κάτι και πάρτε πίσω περισσότερα."},
    {"Force your way to a king.", "Ανοίξτε δρόμο για ντάμα."},
    {"Catch a king.", "Πιάστε μια ντάμα."},
    {"Choose the right capture.", "Διαλέξτε το σωστό φάγωμα."},
    {"Win a piece with a threat that cannot be met.",
     "Κερδίστε πούλι με μια απειλή που δεν αποκρούεται."},
    {"Find the one move that holds the game.", "Βρείτε τη μόνη κίνηση που κρατά την παρτίδα."},
    {"Take the point that matters.", "Πιάστε τη θέση που μετρά."},
    {"Hold on to the point that matters.", "Κρατήστε τη θέση που μετρά."},
    {"Make or keep the longest wall.", "Φτιάξτε ή κρατήστε το πιο μακρύ τείχος."},
    {"Move the right checkers while you can.", "Παίξτε τα σωστά πούλια όσο μπορείτε."},
    {"Save the double.", "Γλιτώστε το διπλό."},
    {"Play for the double.", "Παίξτε για το διπλό."},
});
inline constexpr Phrase find_best{"Find the best move.", "Βρείτε την καλύτερη κίνηση."};
inline constexpr Message<std::size_t, std::size_t> mistake_of{"Mistake {} of {}",
                                                              "Λάθος {} από {}"};
inline constexpr Message<Words> you_played{"In the game you played {}. Find a better move.",
                                           "Στην παρτίδα παίξατε {}. Βρείτε κάτι καλύτερο."};
inline constexpr Phrase mistakes_over{
    "That is all for today. Each comes back, after ever longer, until you have found it three "
    "times running.",
    "Αυτά για σήμερα. Το καθένα ξανάρχεται, όλο και πιο αραιά, ώσπου να το βρείτε τρεις φορές στη "
    "σειρά."};
inline constexpr Message<Words> quiz_me{"Quiz me: {}", "Κουίζ: {}"};
inline constexpr Counted<> so_many_mistakes{{"{} error", "{} σφάλμα"},
                                            {"{} errors", "{} σφάλματα"}};
inline constexpr Phrase quiz_note{"Look for the better moves yourself, before they are shown.",
                                  "Ψάξτε μόνοι σας τις καλύτερες κινήσεις, πριν τις δείτε."};
inline constexpr Phrase whose_quiz{"Whose mistakes? Type quiz white or quiz black.",
                                   "Ποιανού τα λάθη; Γράψτε quiz white ή quiz black."};
inline constexpr Phrase back_in_review{"Back in the review.", "Πίσω στην ανάλυση."};
inline constexpr Phrase quiz_over{"That was the last of the mistakes in this game.",
                                  "Αυτό ήταν το τελευταίο λάθος της παρτίδας."};
inline constexpr Phrase file_over{"That was the last set-up in the file.",
                                  "Αυτή ήταν η τελευταία θέση του αρχείου."};
inline constexpr Message<std::size_t, Words> passed_over{"Game {} was passed over. {}",
                                                         "Η παρτίδα {} παραλείφθηκε. {}"};
inline constexpr Counted<> more_passed_over{{"So was {} more.", "Και {} ακόμη."},
                                            {"So were {} more.", "Και {} ακόμη."}};
/// In the order of control::NoExercise::Cause.
inline constexpr auto no_exercise = std::to_array<Phrase>({
    {"A puzzle needs a position, in a FEN tag.", "Ένα πρόβλημα χρειάζεται θέση, σε ετικέτα FEN."},
    {"A Fevga puzzle needs a roll, so it must have a first move.",
     "Ένα πρόβλημα στο Φεύγα χρειάζεται ζαριά, άρα και πρώτη κίνηση."},
    {"The game is already over in that position.", "Σε αυτή τη θέση η παρτίδα έχει ήδη τελειώσει."},
});
inline constexpr Message<Words, Words> no_puzzles{
    "There are no puzzles for {}. There are for: {}.",
    "Δεν υπάρχουν προβλήματα για {}. Υπάρχουν για: {}."};

// Solving one.
inline constexpr Phrase right{"Right.", "Σωστά."};
inline constexpr Phrase solved{"Solved!", "Λύθηκε!"};
inline constexpr Phrase find_next{"Find the next move.", "Βρείτε την επόμενη κίνηση."};
inline constexpr Message<Words> not_that{"Not {}.", "Όχι {}."};
inline constexpr Message<Words, Words> answers{"{} answers {}.", "Τα {} απαντούν {}."};
inline constexpr Message<Words> and_then{"Then {}.", "Ύστερα {}."};
inline constexpr Message<Words, Words> might_throw{"Suppose {} throws {}.",
                                                   "Έστω ότι τα {} φέρνουν {}."};
inline constexpr Message<Words, Words> might_play{
    "Suppose {} throws {}, and answers as follows.",
    "Έστω ότι τα {} φέρνουν {} και απαντούν ως εξής."};
inline constexpr Counted<> you_lose{{"You lose {} piece.", "Χάνετε {} πούλι."},
                                    {"You lose {} pieces.", "Χάνετε {} πούλια."}};
inline constexpr Message<int, int> you_lose_more{"You lose {} pieces for {}.",
                                                 "Χάνετε {} πούλια και παίρνετε {}."};
inline constexpr Phrase ends_in_draw{"That ends the game in a draw.",
                                     "Έτσι η παρτίδα λήγει ισόπαλη."};
inline constexpr Phrase ends_in_loss{"That loses the game.", "Έτσι χάνετε την παρτίδα."};
inline constexpr Phrase misses_more{"You had a much stronger move.",
                                    "Είχατε πολύ πιο δυνατή κίνηση."};
inline constexpr Message<Words, Words> chances_fall{"Your chances fall from {} to {}.",
                                                    "Οι πιθανότητές σας πέφτουν από {} σε {}."};
inline constexpr Message<Words, Words> double_win_falls{
    "Your chance of a double win falls from {} to {}.",
    "Η πιθανότητα να κερδίσετε διπλό πέφτει από {} σε {}."};
inline constexpr Message<Words, Words> double_loss_rises{
    "Your risk of losing double rises from {} to {}.",
    "Ο κίνδυνος να χάσετε διπλό ανεβαίνει από {} σε {}."};
inline constexpr Phrase something_better{"There is something better.", "Υπάρχει κάτι καλύτερο."};
inline constexpr Message<Words> clue_piece{"Hint: move from {}.", "Υπόδειξη: παίξτε από το {}."};
inline constexpr Message<Words> clue_turn{"Hint: {}.", "Υπόδειξη: {}."};
inline constexpr Phrase enter_goes_on{"Press Enter to go on.", "Πατήστε Enter για να συνεχίσετε."};
inline constexpr Phrase enter_tries_again{"Press Enter to try again.",
                                          "Πατήστε Enter για να ξαναδοκιμάσετε."};
inline constexpr Phrase next{"next", "επόμενο"};
inline constexpr Phrase skip{"skip", "παράλειψη"};

// The same by lines.
inline constexpr Message<Words> type_the_move{
    "Type your move in the form {}, or hint, next or help.",
    "Γράψτε την κίνησή σας στη μορφή {}, ή hint, next ή help."};
inline constexpr Phrase try_again{"Try again.", "Ξαναδοκιμάστε."};
inline constexpr Phrase type_next{"Press Enter or type next to go on, or type back.",
                                  "Πατήστε Enter ή γράψτε next για να συνεχίσετε, ή γράψτε back."};
/// Of one of an exercise's actions.
constexpr Phrase meaning_of(control::Action action) {
  if (action == control::Action::hint)
    return {"Hint: the piece, then the move", "Υπόδειξη: πούλι, ύστερα κίνηση"};
  if (action == control::Action::retry) return {"This one again", "Το ίδιο ξανά"};
  return {"Skip to the next one", "Στο επόμενο"};
}
inline constexpr Phrase about_back{"Stop for now", "Τέλος προς το παρόν"};
inline constexpr Phrase left{"Type learn to come back to this, or help for other commands.",
                             "Γράψτε learn για να επιστρέψετε εδώ, ή help για τις άλλες εντολές."};
inline constexpr Phrase game_waits{
    "Your game is as you left it. Type board to see it.",
    "Η παρτίδα σας είναι όπως την αφήσατε. Γράψτε board για να τη δείτε."};
inline constexpr Message<Words> how_to_pick_lesson{
    "Type learn {} and a number for that lesson.",
    "Γράψτε learn {} και έναν αριθμό για το αντίστοιχο μάθημα."};
inline constexpr Phrase about_lessons{"List the lessons, to pick one",
                                      "Κατάλογος των μαθημάτων, για να διαλέξετε"};
inline constexpr Phrase about_learner{"Each name has its own progress",
                                      "Κάθε όνομα έχει τη δική του πρόοδο"};

// In a game.
inline constexpr Message<Words> offer_by_key{"New to {}? Press k to learn it in five minutes.",
                                             "Πρώτη φορά {}; Με k μαθαίνετε σε πέντε λεπτά."};
inline constexpr Message<Words, Words> offer_by_lines{
    "New to {}? Type learn {} to learn it in five minutes.",
    "Πρώτη φορά {}; Γράψτε learn {} και μαθαίνετε σε πέντε λεπτά."};
inline constexpr Phrase tip_backward{"A man captures backward too.",
                                     "Το πούλι τρώει και προς τα πίσω."};
inline constexpr Message<Words> tip_king{"There is a king on the board. {}",
                                         "Στο ταμπλό υπάρχει ντάμα. {}"};
inline constexpr Phrase tip_doubles{"A double is played four times.",
                                    "Οι διπλές παίζονται τέσσερις φορές."};
inline constexpr Phrase tip_prime{"Six points in a row are a prime. No roll gets you past it.",
                                  "Έξι θέσεις στη σειρά είναι εξάπορτο. Καμία ζαριά δεν το περνά."};
inline constexpr Phrase tip_bearing_off{
    "All are home, so bear off: a die takes a checker from its point, or from the highest if "
    "the die is larger.",
    "Μπήκαν όλα, και γίνεται μάζεμα: το ζάρι βγάζει πούλι από τη θέση του, ή από την ψηλότερη αν "
    "είναι μεγαλύτερο."};
inline constexpr Phrase tip_double_loss{"Hurry home: a loss with none borne off counts double.",
                                        "Βιαστείτε: η ήττα χωρίς κανένα μαζεμένο μετρά διπλή."};

inline constexpr Phrase tutor{"Tutor", "Δάσκαλος"};
inline constexpr std::array<Phrase, 2> tutor_states{{{"Off", "Όχι"}, {"On", "Ναι"}}};
inline constexpr Phrase tutor_note{
    "The tutor stops a blunder before it stands, if hints are allowed.",
    "Ο δάσκαλος σταματά μια γκάφα πριν παιχτεί, αν επιτρέπονται υποδείξεις."};
inline constexpr Message<Words> no_tutor_for{"{}: no hints are allowed, so there is no tutor.",
                                             "{}: δεν επιτρέπονται υποδείξεις, άρα ούτε δάσκαλος."};
inline constexpr Phrase no_tutor_for_computer{"The computer has no tutor.",
                                              "Ο υπολογιστής δεν έχει δάσκαλο."};
inline constexpr Message<Words> tutor_objects{"{} would be a blunder.",
                                              "Η κίνηση {} θα ήταν γκάφα."};
inline constexpr Phrase tutor_again{"Try again", "Άλλη κίνηση"};
inline constexpr Phrase tutor_why{"See why", "Γιατί;"};
inline constexpr Phrase tutor_anyway{"Play it anyway", "Να παιχτεί έτσι κι αλλιώς"};
inline constexpr Message<Words> tutor_by_lines{
    "Tutor: {} Type another move, why, or anyway to play it.",
    "Δάσκαλος: {} Γράψτε άλλη κίνηση, why, ή anyway για να παιχτεί."};
inline constexpr Phrase after_why{"Type another move, or anyway to play that one.",
                                  "Γράψτε άλλη κίνηση, ή anyway για να παιχτεί αυτή."};

// Progress.
inline constexpr Phrase progress{"Progress", "Πρόοδος"};
inline constexpr Phrase progress_note{
    "Lessons, puzzles, and how your reviewed games compare.",
    "Μαθήματα, προβλήματα, και πώς πάνε οι παρτίδες που αναλύσατε."};
inline constexpr Message<Words> progress_of{"Progress: {}", "Πρόοδος: {}"};
inline constexpr Phrase lessons_done{"Lessons done", "Μαθήματα"};
inline constexpr Phrase puzzle_level{"Puzzle level", "Επίπεδο προβλημάτων"};
inline constexpr Phrase mistakes_waiting{"Mistakes to put right", "Λάθη για διόρθωση"};
inline constexpr Phrase level_to_try{"Level to try next", "Επόμενο επίπεδο"};
inline constexpr Phrase cost_per_choice{"Cost per choice", "Κόστος ανά επιλογή"};
inline constexpr Phrase cost_note{"Each bar is a reviewed game, the oldest first. Lower is better.",
                                  "Κάθε στήλη είναι μια παρτίδα που αναλύθηκε, πρώτη η παλιότερη. "
                                  "Όσο πιο χαμηλά, τόσο καλύτερα."};
inline constexpr Phrase no_reviews{
    "Review a finished game to begin this graph. A very short one does not count.",
    "Αναλύστε μια τελειωμένη παρτίδα για να αρχίσει το γράφημα. Οι πολύ σύντομες δεν μετρούν."};
inline constexpr Message<Words> costs_are{
    "Cost per choice in the last reviewed games, the oldest first: {}.",
    "Κόστος ανά επιλογή στις τελευταίες παρτίδες που αναλύθηκαν, πρώτη η παλιότερη: {}."};
inline constexpr Phrase type_progress{"Type progress for lessons, puzzles and reviewed games.",
                                      "Γράψτε progress για μαθήματα, προβλήματα και αναλύσεις."};
inline constexpr Message<std::size_t> damaged_progress{
    "Line {} is damaged. The file is left as it is: mend it, or remove it to start afresh.",
    "Η γραμμή {} είναι χαλασμένη. Το αρχείο μένει όπως είναι: διορθώστε το, ή σβήστε το για νέα "
    "αρχή."};
inline constexpr Phrase newer_progress{
    "A later version of Tavli wrote this file. It is left as it is.",
    "Το αρχείο το έγραψε νεότερη έκδοση του Tavli. Μένει όπως είναι."};

}  // namespace tavli::text::learn
