#pragma once

#include <cstdint>

#include "text/message.hpp"

// The words of the command line: its help and its errors.
namespace tavli::text::cli {

inline constexpr Phrase usage{"Usage:", "Χρήση:"};
inline constexpr Phrase commands{"Commands:", "Εντολές:"};
inline constexpr Phrase options{"Options:", "Επιλογές:"};
inline constexpr Message<Words> rule_sets{"Rule sets of {}, with the default first:",
                                          "Κανόνες για {}, με πρώτους τους προεπιλεγμένους:"};
inline constexpr Phrase house_rules{"House rules, each added after a comma:",
                                    "Κανόνες της παρέας, ο καθένας μετά από κόμμα:"};
inline constexpr Phrase more_help{"Each command has its own help: tavli COMMAND --help",
                                  "Κάθε εντολή έχει τη δική της βοήθεια: tavli COMMAND --help"};

inline constexpr Phrase about_menu{
    "Dama and Fevga in the terminal. With no command, the menu opens.",
    "Ντάμα και Φεύγα στο τερματικό. Χωρίς εντολή, ανοίγει το μενού."};
inline constexpr Phrase about_dama{"Play Dama (Greek draughts)", "Παίξτε Ντάμα"};
inline constexpr Phrase about_fevga{"Play Fevga (the Greek race game)", "Παίξτε Φεύγα"};
inline constexpr Phrase about_open{"Go on with a saved game, or browse a file of games",
                                   "Συνεχίζει αποθηκευμένη παρτίδα ή ξεφυλλίζει αρχείο παρτίδων"};
inline constexpr Phrase about_resume{"Go on with the latest unfinished match",
                                     "Συνεχίζει το τελευταίο μισοτελειωμένο ματς"};
inline constexpr Phrase about_stats{"Print who is ahead, over all saved games",
                                    "Τυπώνει ποιος προηγείται, σε όλες τις παρτίδες"};
inline constexpr Phrase about_moves{"List the legal moves, each with the position after it",
                                    "Δείχνει τις νόμιμες κινήσεις και τη θέση μετά από καθεμία"};
inline constexpr Phrase about_best{"Print the computer's move and the position after it",
                                   "Δείχνει την κίνηση του υπολογιστή και τη θέση μετά από αυτήν"};
inline constexpr Phrase about_analyse{"Rank the best moves, with their chances",
                                      "Κατατάσσει τις καλύτερες κινήσεις, με τις πιθανότητές τους"};
inline constexpr Phrase about_perft{"Count the move sequences of a given length",
                                    "Μετρά τις ακολουθίες κινήσεων δοσμένου μήκους"};
inline constexpr Phrase about_dice{"Print the throws that a seed gives",
                                   "Δείχνει τις ζαριές που δίνει ένας κωδικός ζαριών"};
inline constexpr Phrase about_check{"Replay a file's games and report each result or fault",
                                    "Ελέγχει τις παρτίδες ενός αρχείου κίνηση προς κίνηση"};
inline constexpr Phrase about_convert{"Print a file's games in clean form",
                                      "Τυπώνει τις παρτίδες ενός αρχείου σε καθαρή μορφή"};
inline constexpr Phrase about_review{"Show where a game was won and lost",
                                     "Δείχνει πού κερδήθηκε και πού χάθηκε μια παρτίδα"};
inline constexpr Phrase about_endings{"Solve the endings of Dama ahead of play",
                                      "Λύνει από πριν τα φινάλε της Ντάμας"};
inline constexpr Phrase about_puzzles{"Solve a game's puzzles, or the set-ups of a file",
                                      "Προβλήματα ενός παιχνιδιού, ή οι θέσεις ενός αρχείου"};
inline constexpr Phrase about_hub{"Play 10x10 draughts over the Hub protocol, version 2",
                                  "Παίζει ντάμα 10x10 μέσω του πρωτοκόλλου Hub, έκδοση 2"};
inline constexpr Phrase about_generate{
    "Print the man page, or completions for a shell",
    "Τυπώνει τη σελίδα man ή συμπλήρωση εντολών για ένα κέλυφος"};

inline constexpr Phrase option_rules{
    "The rule set, then any house rules: NAME,KEY=VALUE,...",
    "Οι κανόνες, και τυχόν κανόνες της παρέας: NAME,KEY=VALUE,..."};
inline constexpr Phrase option_size{"The size of the Dama board",
                                    "Το μέγεθος του ταμπλό της Ντάμας"};
inline constexpr Phrase option_position{"The position to start from", "Η θέση εκκίνησης"};
inline constexpr Phrase option_roll{"The Fevga roll to play", "Η ζαριά που θα παιχτεί στο Φεύγα"};
inline constexpr Phrase option_match{"Play a match to N points", "Ματς στους N πόντους"};
inline constexpr Phrase option_white{
    "White: a name, computer, or computer:N with N gentle or 1 to 5",
    "Λευκά: όνομα, computer, ή computer:N με N gentle ή 1 ως 5"};
inline constexpr Phrase option_black{
    "Black: a name, computer, or computer:N with N gentle or 1 to 5",
    "Μαύρα: όνομα, computer, ή computer:N με N gentle ή 1 ως 5"};
inline constexpr Phrase option_seed{
    "The number that decides the rolls, or the random choices of best and analyse",
    "Ο αριθμός που καθορίζει τις ζαριές, ή τις τυχαίες επιλογές των best και analyse"};
inline constexpr Phrase option_dice{"With manual, type in the throws of real dice",
                                    "Με manual, γράφετε τις ζαριές από αληθινά ζάρια"};
inline constexpr Phrase option_clock{
    "Minutes each, and seconds added for each turn (5+3) or of delay (5d3). White's clock and "
    "then Black's: 5+3,3+2 or off,5+3",
    "Λεπτά για τον καθένα και δευτερόλεπτα προσαύξησης (5+3) ή καθυστέρησης (5d3) ανά κίνηση. "
    "Χωριστά για Λευκά και Μαύρα: 5+3,3+2 ή off,5+3"};
inline constexpr Phrase option_score{"The score that the match starts from, White's first",
                                     "Το αρχικό σκορ του ματς, με πρώτα τα Λευκά"};
inline constexpr Phrase option_handicap{
    "white:N or black:N. That player starts every game ahead: by N men in Dama, or with N checkers "
    "home in Fevga",
    "white:N ή black:N. Ο παίκτης αυτός έχει αβάντζο σε κάθε παρτίδα: N πούλια παραπάνω στην "
    "Ντάμα, ή N στο σπίτι στο Φεύγα"};
inline constexpr Phrase option_hints{"Who may ask for hints and take turns back (default both)",
                                     "Ποιος έχει υπόδειξη και αναίρεση (προεπιλογή both)"};
inline constexpr Phrase option_tutor{"Whose blunders the tutor stops (default none)",
                                     "Ποιου τις γκάφες σταματά ο δάσκαλος (προεπιλογή none)"};
inline constexpr Phrase option_level{"The computer's level (default 5)",
                                     "Το επίπεδο του υπολογιστή (προεπιλογή 5)"};
inline constexpr Phrase option_time{"Milliseconds to think; a ceiling below level 5",
                                    "Χρόνος σκέψης σε ms (όριο, κάτω από το επίπεδο 5)"};
inline constexpr Phrase option_threads{"Threads to think on (default: one for each core)",
                                       "Νήματα σκέψης (προεπιλογή: ένα για κάθε πυρήνα)"};
inline constexpr Phrase option_depth{"How many turns to look ahead", "Το βάθος, σε κινήσεις"};
inline constexpr Phrase option_lines{"How many moves to rank (default 3)",
                                     "Πόσες κινήσεις θα καταταχθούν (προεπιλογή 3)"};
inline constexpr Phrase option_rollout{
    "In Fevga, play N games out after each move, for error bars",
    "Στο Φεύγα, παίζει N παρτίδες ως το τέλος μετά από κάθε κίνηση, με περιθώρια σφάλματος"};
inline constexpr Phrase option_pieces{
    "The most pieces in an ending: up to 5 on 8x8, and 4 on 10x10",
    "Τα περισσότερα πούλια σε ένα φινάλε: έως 5 στο 8x8 και 4 στο 10x10"};
inline constexpr Phrase option_tsv{"Print a table for programs: tab-separated, with a header",
                                   "Τυπώνει πίνακα για προγράμματα, με στηλοθέτες και επικεφαλίδα"};
inline constexpr Phrase option_count{"How many throws to print", "Πόσες ζαριές θα τυπωθούν"};
inline constexpr Phrase option_game{"Which game, counting from 1. A review also takes all",
                                    "Ποια παρτίδα, μετρώντας από το 1. Η ανάλυση δέχεται και all"};
inline constexpr Phrase option_effort{
    "Look harder: each step is about ten times the work",
    "Πιο βαθιά ανάλυση: κάθε βήμα θέλει περίπου δεκαπλάσιο χρόνο"};
inline constexpr Phrase option_export{
    "Also write the game, with its marks and comments, to a new file",
    "Γράφει και την παρτίδα, με σημάδια και σχόλια, σε νέο αρχείο"};
inline constexpr Phrase option_export_all{"Print the program's puzzles as PDN",
                                          "Τυπώνει τα προβλήματα του προγράμματος ως PDN"};
inline constexpr Phrase option_encoding{"The file's encoding, such as windows-1250",
                                        "Η κωδικοποίηση του αρχείου, π.χ. windows-1253"};
inline constexpr Phrase option_graphics{"How the board is sent as a picture (default auto)",
                                        "Πώς στέλνεται το ταμπλό ως εικόνα (προεπιλογή auto)"};
inline constexpr Phrase option_quiet{"When playing by lines, show no diagram after each turn",
                                     "Στο παιχνίδι γραμμή γραμμή, χωρίς διάγραμμα σε κάθε κίνηση"};
inline constexpr Phrase option_format{"What to generate", "Τι θα παραχθεί"};
inline constexpr Phrase option_lang{"English or Greek", "Αγγλικά ή ελληνικά"};
inline constexpr Phrase option_ascii{"Use only ASCII characters, and so English",
                                     "Μόνο χαρακτήρες ASCII, άρα και αγγλικά"};
inline constexpr Phrase option_plain{"Play line by line, for screen readers and pipes",
                                     "Παιχνίδι γραμμή γραμμή, για αναγνώστες οθόνης και σκριπτ"};
inline constexpr Phrase option_version{"Print the version", "Δείχνει την έκδοση"};
inline constexpr Phrase option_help{"Print this help", "Δείχνει αυτή τη βοήθεια"};

inline constexpr Phrase files_from_input{"A FILE of - is standard input.",
                                         "Το - στη θέση του FILE είναι η τυπική είσοδος."};
inline constexpr Phrase puzzles_note{
    "Not every rule set has puzzles of its own, but a FILE may be under any of them.\n"
    "--size and --export do not go with a FILE.",
    "Δεν έχουν όλοι οι κανόνες δικά τους προβλήματα, αλλά ένα FILE μπορεί να έχει\n"
    "οποιουσδήποτε. Οι --size και --export δεν συνδυάζονται με FILE."};
inline constexpr Phrase endings_note{
    "Kings alone are solved with one piece more. Ctrl-C stops it, and the next run\n"
    "goes on from there. The computer plays without the tables too.",
    "Τα φινάλε μόνο με ντάμες λύνονται με ένα πούλι παραπάνω. Το Ctrl-C το σταματά,\n"
    "και η επόμενη εκτέλεση συνεχίζει. Ο υπολογιστής παίζει και χωρίς τους πίνακες."};
inline constexpr Phrase positions_from_input{
    "With --position -, each line of input is a position (in Fevga, a position and\n"
    "a roll), and each answer ends with an empty line.",
    "Με --position -, κάθε γραμμή της εισόδου είναι μια θέση (στο Φεύγα, θέση και\n"
    "ζαριά) και κάθε απάντηση τελειώνει με κενή γραμμή."};

inline constexpr Message<Words, Words> unknown_command{
    "There is no command '{}'. The commands are: {}.",
    "Δεν υπάρχει εντολή '{}'. Οι εντολές είναι: {}."};
inline constexpr Message<Words, Words, Words> unknown_option{
    "'{0}' is not an option of '{1}'. Its options are: {2}.",
    "Το '{0}' δεν είναι επιλογή του '{1}'. Οι επιλογές του είναι: {2}."};
inline constexpr Message<Words, Words> option_not_for_game{"--{} has no meaning in {}.",
                                                           "Η επιλογή --{} δεν ισχύει στο {}."};
inline constexpr Message<Words> missing_value{"{} needs a value.", "Η επιλογή {} χρειάζεται τιμή."};
inline constexpr Message<Words, Words> missing_part{"'{}' needs {}.", "Το '{}' χρειάζεται {}."};
inline constexpr Message<Words, Words> extra_operand{"'{}' is more than '{}' takes.",
                                                     "Το '{}' περισσεύει στο '{}'."};
inline constexpr Message<Words, Words> unknown_game{
    "There is no game '{}'. The games are: {}.",
    "Δεν υπάρχει παιχνίδι '{}'. Τα παιχνίδια είναι: {}."};
inline constexpr Message<Words, Words, Words> refused_value{
    "--{} cannot be '{}'. {}", "Η επιλογή --{} δεν δέχεται την τιμή '{}'. {}"};
inline constexpr Message<Words, Words, Words> bad_value{
    "--{} cannot be '{}'. Valid values: {}.",
    "Η επιλογή --{} δεν δέχεται την τιμή '{}'. Έγκυρες τιμές: {}."};
inline constexpr Message<std::uint64_t, std::uint64_t> whole_numbers{"whole numbers from {} to {}",
                                                                     "ακέραιοι από {} ως {}"};
inline constexpr Phrase valid_rolls{"two dice from 1 to 6, such as 6-5",
                                    "δύο ζάρια από 1 ως 6, π.χ. 6-5"};
inline constexpr Phrase valid_players{
    "a name, computer, computer:gentle, or computer:1 to computer:5",
    "ένα όνομα, computer, computer:gentle ή computer:1 ως computer:5"};
inline constexpr Message<Words, int, Words> wrong_size{
    "The {} rules are not played with --size {}. Valid values: {}.",
    "Οι κανόνες {} δεν παίζονται με --size {}. Έγκυρες τιμές: {}."};
inline constexpr Message<Words, Words> bad_position{"Bad position '{}': {}", "Λάθος θέση '{}': {}"};
inline constexpr Message<int> fits_size{"It fits the board of --size {}.",
                                        "Ταιριάζει στο ταμπλό του --size {}."};
inline constexpr Phrase out_of_memory{"There is not enough memory to go on.",
                                      "Η μνήμη δεν επαρκεί για να συνεχίσει το πρόγραμμα."};
inline constexpr Message<Words> game_is_over{"That game is over. {}",
                                             "Αυτή η παρτίδα έχει τελειώσει. {}"};
inline constexpr Message<Words> line_needs_roll{
    "'{}' must end with a space and a roll, such as 6-5.",
    "Το '{}' πρέπει να τελειώνει με κενό και ζαριά, π.χ. 6-5."};
inline constexpr Message<std::uint64_t, Words> at_line{"line {}: {}", "γραμμή {}: {}"};
inline constexpr Message<Words> cannot_write_output{"The output could not be written: {}.",
                                                    "Η έξοδος δεν μπόρεσε να γραφτεί: {}."};
inline constexpr Message<std::size_t, std::size_t, std::uint64_t> endings_progress{
    "Table {} of {}: {}%", "Πίνακας {} από {}: {}%"};
inline constexpr Message<std::size_t, Words, Words> endings_ready{"{} tables, {} MB, in {}",
                                                                  "{} πίνακες, {} MB, στο {}"};
inline constexpr Message<double, double> perft_rate{
    "{:.3f} s, {:.2f} million leaves a second",
    "{:.3f} s, {:.2f} εκατομμύρια φύλλα το δευτερόλεπτο"};

}  // namespace tavli::text::cli
