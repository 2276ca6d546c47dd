#pragma once

#include <array>

#include "text/message.hpp"

// The words of the menus and dialogs.
namespace tavli::text::menus {

inline constexpr Phrase program{"Tavli", "Τάβλι"};
inline constexpr Phrase sign{"TAVLI", "ΤΑΒΛΙ"};
inline constexpr Phrase tagline{"Dama and Fevga, for two people or against the computer.",
                                "Ντάμα και Φεύγα, για δύο παίκτες ή με τον υπολογιστή."};
inline constexpr Phrase resume{"Continue", "Συνέχεια"};
inline constexpr Phrase saved_games{"Saved games", "Αποθηκευμένες παρτίδες"};
inline constexpr Phrase settings{"Settings", "Ρυθμίσεις"};
inline constexpr Phrase quit{"Quit", "Έξοδος"};
inline constexpr Phrase confirm{"OK", "Εντάξει"};
inline constexpr Phrase cancel{"Cancel", "Άκυρο"};
inline constexpr Phrase back{"Back", "Πίσω"};

inline constexpr Phrase start{"Start", "Έναρξη"};
inline constexpr Phrase rules{"Rules", "Κανόνες"};
inline constexpr Phrase board{"Board", "Ταμπλό"};
inline constexpr Phrase computer{"Computer", "Υπολογιστής"};
inline constexpr Phrase person{"Person", "Άνθρωπος"};
inline constexpr Phrase player_note{"A person, or the computer: gentle, or at level 1 to 5.",
                                    "Άνθρωπος, ή ο υπολογιστής: ήπιος, ή σε επίπεδο από 1 ως 5."};
inline constexpr Message<int, Words> level_note{"Level {} of 5: {}.", "Επίπεδο {} από 5: {}."};
inline constexpr Phrase name{"Name", "Όνομα"};
inline constexpr Phrase name_note{
    "Type a name, or use ← and → for one that has played before.",
    "Γράψτε ένα όνομα, ή διαλέξτε με ← και → κάποιον που έχει ξαναπαίξει."};
inline constexpr Phrase namesake_note{
    "Both players have this name, so the records will leave their games out.",
    "Με το ίδιο όνομα και στους δύο, οι παρτίδες δεν μετρούν στις Επιδόσεις."};
inline constexpr Phrase match{"Match", "Ματς"};
inline constexpr Phrase endless{"No limit", "Χωρίς όριο"};
inline constexpr Counted<> points{{"{} point", "{} πόντος"}, {"{} points", "{} πόντοι"}};
inline constexpr Message<int, int> score_is_cut{
    "In so short a match, the starting score is cut to {}-{}.",
    "Σε τόσο σύντομο ματς, το αρχικό σκορ γίνεται {}-{}."};
inline constexpr Message<int> handicap_is_cut{"On this board, the handicap is cut to +{}.",
                                              "Σε αυτό το ταμπλό, το αβάντζο γίνεται +{}."};
inline constexpr Message<Words, Words> only_board{"The {} rules are played only on {}.",
                                                  "Οι κανόνες «{}» παίζονται μόνο σε {}."};
inline constexpr Phrase match_note{
    "The points that win the match. With no limit, games follow one another.",
    "Οι πόντοι που κερδίζουν το ματς. Χωρίς όριο, οι παρτίδες συνεχίζονται."};
inline constexpr Phrase dice{"Dice", "Ζάρια"};
inline constexpr std::array<Phrase, 2> dice_sources{
    {{"On screen", "Στην οθόνη"}, {"Real", "Αληθινά"}}};
inline constexpr Phrase dice_note{"With real dice, you throw them and type the roll.",
                                  "Με αληθινά ζάρια, τα ρίχνετε εσείς και γράφετε τη ζαριά."};

inline constexpr Phrase more{"More", "Περισσότερα"};
inline constexpr Phrase more_note{"House rules, clocks, and odds for an uneven pair.",
                                  "Κανόνες της παρέας, ρολόγια και αβάντζο για άνισους παίκτες."};
inline constexpr Phrase house_rules{"House rules", "Κανόνες της παρέας"};
inline constexpr Phrase changed{"changed", "με αλλαγές"};
inline constexpr Phrase none{"None", "Χωρίς"};
inline constexpr Phrase both{"Both", "Οι δύο"};
inline constexpr Phrase neither{"Neither", "Κανείς"};
inline constexpr Phrase clock{"Clock", "Ρολόι"};
inline constexpr Phrase clock_note{
    "5+3: five minutes, and 3 seconds more a turn. 5d3: its first 3 are free.",
    "5+3: πέντε λεπτά, συν 3 δευτερόλεπτα η κίνηση. 5d3: τα πρώτα 3 δεν μετρούν."};
inline constexpr Phrase renames_whole_match{
    "The score stays, and a new name holds for the finished games too. For someone new, "
    "start a new match.",
    "Το σκορ μένει, και ένα νέο όνομα ισχύει και για τις τελειωμένες παρτίδες. Για νέο παίκτη, "
    "αρχίστε νέο ματς."};
inline constexpr Message<Words> has_other_side{
    "{} has the other side. Sides can be changed at the start of the next game.",
    "Το όνομα {} έχει το άλλο χρώμα. Τα χρώματα αλλάζουν στην αρχή της επόμενης παρτίδας."};
inline constexpr Phrase change_sides_note{
    "Each player takes the other colour, and keeps their points.",
    "Κάθε παίκτης παίρνει το άλλο χρώμα και κρατά τους πόντους του."};
inline constexpr Phrase other_clock_note{"The second player may have another time.",
                                         "Ο δεύτερος παίκτης μπορεί να έχει άλλον χρόνο."};
inline constexpr Phrase starting_score{"Starting score", "Αρχικό σκορ"};
inline constexpr Message<Words> score_note{
    "The points that each begins with. The first are for {}.",
    "Το σκορ με το οποίο αρχίζει το ματς. Ο πρώτος αριθμός: {}."};
inline constexpr Phrase handicap{"Handicap", "Αβάντζο"};
inline constexpr Phrase handicap_note{"A better start for one player, in every game.",
                                      "Καλύτερο ξεκίνημα για τον έναν, σε κάθε παρτίδα."};
inline constexpr Message<Words, Words> handicap_given{"{} starts every game with {}.",
                                                      "{}: κάθε παρτίδα με {}."};
inline constexpr Phrase hints_and_undo{"Hints, undo", "Βοηθήματα"};
inline constexpr Phrase hints_note{"Who may ask the computer for help, and take turns back.",
                                   "Ποιος μπορεί να ζητά υπόδειξη και να παίρνει πίσω κινήσεις."};

inline constexpr Message<Words> valid_values{"Valid values: {}.", "Έγκυρες τιμές: {}."};
inline constexpr Phrase valid_players{
    "Valid values: a name, person, computer:gentle, or computer:1 to computer:5.",
    "Έγκυρες τιμές: ένα όνομα, person, computer:gentle, ή computer:1 ως computer:5."};
inline constexpr Message<int> valid_lengths{"Valid values: none, or 1 to {} points.",
                                            "Έγκυρες τιμές: none, ή από 1 ως {} πόντοι."};
inline constexpr Phrase valid_clocks{
    "Valid values: off, minutes and an increment such as 5+3, a delay such as 5d3, or one for each "
    "player such as 5+3,3+2.",
    "Έγκυρες τιμές: off, λεπτά και προσαύξηση όπως 5+3, καθυστέρηση όπως 5d3, ή μία για κάθε "
    "παίκτη "
    "όπως 5+3,3+2."};
inline constexpr Phrase score_wins_match{"That score is too high for so short a match.",
                                         "Το σκορ είναι μεγάλο για τόσο σύντομο ματς."};
inline constexpr Message<int, int> valid_scores{
    "Valid values: two numbers from 0 to {}, such as {}-0.",
    "Έγκυρες τιμές: δύο αριθμοί από 0 ως {}, όπως {}-0."};

inline constexpr Phrase language{"Language", "Γλώσσα"};
inline constexpr Phrase own_language{"English", "Ελληνικά"};
inline constexpr Phrase greek_needs_utf8{
    "Greek needs a UTF-8 locale, and no --ascii.",
    "Τα ελληνικά θέλουν τοπικές ρυθμίσεις UTF-8, χωρίς --ascii."};
inline constexpr Phrase theme{"Theme", "Εμφάνιση"};
inline constexpr auto looks = std::to_array<Phrase>({{"Walnut", "Καρυδιά"},
                                                     {"Aegean", "Αιγαίο"},
                                                     {"Olive", "Ελιά"},
                                                     {"High contrast", "Έντονη αντίθεση"},
                                                     {"8 colours", "8 χρώματα"},
                                                     {"Monochrome", "Μονόχρωμη"},
                                                     {"ASCII", "ASCII"}});
inline constexpr Phrase pictures{"Pictures", "Εικόνες"};
inline constexpr auto graphics = std::to_array<Phrase>(
    {{"Automatic", "Αυτόματα"}, {"kitty", "kitty"}, {"sixel", "sixel"}, {"Off", "Όχι"}});
inline constexpr Phrase pictures_note{
    "Draws the boards in pixels, where the terminal can show them.",
    "Ζωγραφίζει τα ταμπλό με εικονοστοιχεία, όπου το τερματικό το υποστηρίζει."};
inline constexpr Phrase numbers{"Fevga's numbers", "Αριθμοί στο Φεύγα"};
inline constexpr auto numberings =
    std::to_array<Phrase>({{"The mover's", "Όποιου παίζει"}, {"Fixed", "Σταθεροί"}});
inline constexpr Phrase numbers_note{
    "Each side counts the points its own way. Fixed keeps the near side's numbers.",
    "Κάθε πλευρά μετρά αλλιώς τις θέσεις. Σταθεροί μένουν οι αριθμοί της κάτω πλευράς."};
inline constexpr Phrase forced{"Forced turns", "Υποχρεωτικές κινήσεις"};
inline constexpr auto forced_turns =
    std::to_array<Phrase>({{"Wait for me", "Περιμένουν"}, {"Play themselves", "Παίζονται μόνες"}});
inline constexpr Phrase forced_note{"A turn with only one move can play by itself.",
                                    "Όταν η κίνηση είναι μόνο μία, μπορεί να παιχτεί μόνη της."};
inline constexpr Phrase quiet{"Quiet", "Λιτά"};
inline constexpr auto off_on = std::to_array<Phrase>({{"Off", "Όχι"}, {"On", "Ναι"}});
inline constexpr Phrase quiet_note{"When it is on, there is no diagram after each turn.",
                                   "Όταν ισχύει, δεν τυπώνεται διάγραμμα μετά από κάθε κίνηση."};
inline constexpr Counted<Words, Words> strange_settings{
    {"Settings line {1} is not understood, in {2}",
     "Η γραμμή ρυθμίσεων {1} δεν είναι κατανοητή, στο {2}"},
    {"Settings lines {1} are not understood, in {2}",
     "Οι γραμμές ρυθμίσεων {1} δεν είναι κατανοητές, στο {2}"}};
inline constexpr Phrase setting_needs_sign{" (write name = value)", " (γράψτε όνομα = τιμή)"};
inline constexpr Phrase no_such_setting{" (no such setting)", " (άγνωστη ρύθμιση)"};
inline constexpr Message<Words> setting_takes{" (values: {})", " (τιμές: {})"};
inline constexpr Phrase animation{"Animation", "Εφέ κίνησης"};
inline constexpr std::array<Phrase, 2> motions{{{"On", "Ναι"}, {"Off", "Όχι"}}};
inline constexpr Phrase flip{"Flip the board", "Γύρισμα ταμπλό"};
inline constexpr std::array<Phrase, 3> flips{
    {{"No", "Όχι"}, {"Yes", "Ναι"}, {"Every turn", "Σε κάθε κίνηση"}}};
inline constexpr Phrase theme_note{
    "A terminal with fewer colours shows the nearest that it can.",
    "Αν το τερματικό έχει λιγότερα χρώματα, δείχνει την πιο κοντινή εμφάνιση."};
inline constexpr Phrase animation_note{
    "Pieces slide and dice tumble. Any key skips it.",
    "Τα πούλια γλιστρούν και τα ζάρια κυλούν. Κάθε πλήκτρο κόβει το εφέ."};
inline constexpr Phrase flip_note{
    "Puts the other side at the bottom, always or whenever it is to play.",
    "Φέρνει κάτω την άλλη πλευρά, μόνιμα ή όποτε είναι η σειρά της."};
inline constexpr Message<Words> settings_not_saved{"Settings are not being kept. {}",
                                                   "Οι ρυθμίσεις δεν φυλάσσονται. {}"};

inline constexpr Phrase menu{"Menu", "Μενού"};
inline constexpr Phrase back_to_game{"Back to the game", "Πίσω στην παρτίδα"};
inline constexpr Phrase new_game{"New game", "Νέο παιχνίδι"};
inline constexpr Phrase main_menu{"Main menu", "Αρχικό μενού"};
inline constexpr Phrase unsaved_warning{
    "The latest changes could not be saved, and would be lost. The menu can make a copy.",
    "Οι τελευταίες αλλαγές δεν αποθηκεύτηκαν και θα χαθούν. Από το μενού βγάζετε αντίγραφο."};
inline constexpr Phrase leave_anyway{"Leave anyway", "Έξοδος παρ' όλα αυτά"};

inline constexpr Phrase no_saved_games{"There are no saved games yet.",
                                       "Δεν υπάρχουν ακόμη αποθηκευμένες παρτίδες."};
inline constexpr Phrase damaged{"Damaged", "Κατεστραμμένο"};
inline constexpr Phrase too_new{"Needs a newer Tavli", "Θέλει νεότερο Tavli"};
inline constexpr Phrase in_play{"in play", "παίζεται"};
inline constexpr Phrase copy{"a copy", "αντίγραφο"};
inline constexpr Phrase finished{"finished", "τελείωσε"};
inline constexpr Counted<> turns{{"{} turn", "{} κίνηση"}, {"{} turns", "{} κινήσεις"}};
inline constexpr Phrase open{"Open", "Άνοιγμα"};
inline constexpr Phrase export_file{"Export", "Εξαγωγή"};
inline constexpr Phrase file_name{"File name", "Όνομα αρχείου"};
inline constexpr Message<int> box_is_full{
    "Only {} characters fit, so the rest is left out.",
    "Χωρούν μόνο {} χαρακτήρες, οπότε οι υπόλοιποι μένουν έξω."};
inline constexpr Message<Words> written{"Written to {}", "Γράφτηκε στο {}"};
inline constexpr Phrase erase{"Delete", "Διαγραφή"};
inline constexpr Phrase changed_since_asked{
    "It has been changed elsewhere since the question, so it was not deleted.",
    "Άλλαξε από αλλού μετά την ερώτηση, οπότε δεν διαγράφηκε."};
inline constexpr Phrase erase_question{"Delete this match for good, from the records too?",
                                       "Οριστική διαγραφή αυτού του ματς, και από τις επιδόσεις;"};
}  // namespace tavli::text::menus
