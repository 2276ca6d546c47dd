#pragma once

#include <array>

#include "text/message.hpp"

// The words of the menus and dialogs.
namespace tavli::text::menus {

inline constexpr Phrase program{"Tavli", "Τάβλι"};
inline constexpr Phrase tagline{"Dama and Fevga, for two people or against the computer.",
                                "Ντάμα και Φεύγα, για δύο παίκτες ή με τον υπολογιστή."};
inline constexpr Phrase resume{"Continue", "Συνέχεια"};
inline constexpr Phrase saved_games{"Saved games", "Αποθηκευμένες παρτίδες"};
inline constexpr Phrase settings{"Settings", "Ρυθμίσεις"};
inline constexpr Phrase help{"Keys and rules", "Πλήκτρα και κανόνες"};
inline constexpr Phrase quit{"Quit", "Έξοδος"};
inline constexpr Phrase confirm{"OK", "Εντάξει"};
inline constexpr Phrase cancel{"Cancel", "Άκυρο"};
inline constexpr Phrase back{"Back", "Πίσω"};

inline constexpr Phrase start{"Start", "Έναρξη"};
inline constexpr Phrase rules{"Rules", "Κανόνες"};
inline constexpr Phrase board{"Board", "Ταμπλό"};
inline constexpr Phrase person{"Person", "Άνθρωπος"};
inline constexpr Phrase player_note{"A person, or the computer at level 1 to 5.",
                                    "Άνθρωπος, ή ο υπολογιστής σε επίπεδο από 1 ως 5."};
inline constexpr Message<int, Words> level_note{"Level {} of 5: {}.", "Επίπεδο {} από 5: {}."};
inline constexpr Phrase name{"Name", "Όνομα"};
inline constexpr Phrase name_note{"Type a name, or press Enter to edit this one.",
                                  "Γράψτε ένα όνομα, ή πατήστε Enter για διόρθωση."};
inline constexpr Phrase match{"Match", "Ματς"};
inline constexpr Phrase endless{"No limit", "Χωρίς όριο"};
inline constexpr Counted<> points{{"{} point", "{} πόντος"}, {"{} points", "{} πόντοι"}};
inline constexpr Phrase match_note{
    "The points that win the match. With no limit, games follow one another.",
    "Οι πόντοι που κερδίζουν το ματς. Χωρίς όριο, οι παρτίδες συνεχίζονται."};
inline constexpr Phrase dice{"Dice", "Ζάρια"};
inline constexpr std::array<Phrase, 2> dice_sources{
    {{"On screen", "Στην οθόνη"}, {"Real", "Αληθινά"}}};
inline constexpr Phrase dice_note{"With real dice, you throw them and type the roll.",
                                  "Με αληθινά ζάρια, τα ρίχνετε εσείς και γράφετε τη ζαριά."};

inline constexpr Phrase language{"Language", "Γλώσσα"};
inline constexpr Phrase own_language{"English", "Ελληνικά"};
inline constexpr Phrase greek_needs_utf8{"Greek needs a UTF-8 locale.",
                                         "Τα ελληνικά θέλουν τοπικές ρυθμίσεις UTF-8."};
inline constexpr Phrase theme{"Theme", "Εμφάνιση"};
inline constexpr std::array<Phrase, 5> looks{{{"Wood", "Ξύλο"},
                                              {"High contrast", "Έντονη αντίθεση"},
                                              {"8 colours", "8 χρώματα"},
                                              {"Monochrome", "Μονόχρωμη"},
                                              {"ASCII", "ASCII"}}};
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
inline constexpr Phrase offer_draw{"Offer a draw", "Πρόταση ισοπαλίας"};
inline constexpr Phrase accept{"Accept the draw", "Αποδοχή ισοπαλίας"};
inline constexpr Phrase play_on{"Play on", "Συνέχεια παρτίδας"};
inline constexpr Phrase resign{"Resign", "Εγκατάλειψη"};
inline constexpr Phrase correct_roll{"Correct the roll", "Διόρθωση ζαριάς"};
inline constexpr Phrase players{"Players", "Παίκτες"};
inline constexpr Phrase earlier_games{"Earlier games", "Προηγούμενες παρτίδες"};
inline constexpr Phrase save_copy{"Save a copy", "Αποθήκευση αντιγράφου"};
inline constexpr Phrase new_game{"New game", "Νέο παιχνίδι"};
inline constexpr Phrase main_menu{"Main menu", "Αρχικό μενού"};
inline constexpr Phrase saved_note{"Every turn is saved by itself.",
                                   "Κάθε κίνηση αποθηκεύεται αυτόματα."};
inline constexpr Phrase unsaved_warning{
    "The latest moves could not be saved, and would be lost. The menu can save a copy elsewhere.",
    "Οι τελευταίες κινήσεις δεν αποθηκεύτηκαν και θα χαθούν. Από το μενού μπορείτε να φυλάξετε "
    "αντίγραφο αλλού."};
inline constexpr Phrase leave_anyway{"Leave anyway", "Έξοδος παρ' όλα αυτά"};

inline constexpr Phrase no_saved_games{"There are no saved games yet.",
                                       "Δεν υπάρχουν ακόμη αποθηκευμένες παρτίδες."};
inline constexpr Phrase damaged{"Damaged", "Κατεστραμμένο"};
inline constexpr Phrase too_new{"Needs a newer Tavli", "Θέλει νεότερο Tavli"};
inline constexpr Phrase finished{"finished", "τελείωσε"};
inline constexpr Counted<> turns{{"{} turn", "{} κίνηση"}, {"{} turns", "{} κινήσεις"}};
inline constexpr Phrase open{"Open", "Άνοιγμα"};
inline constexpr Phrase export_file{"Export", "Εξαγωγή"};
inline constexpr Phrase file_name{"File name", "Όνομα αρχείου"};
inline constexpr Message<Words> written{"Written to {}", "Γράφτηκε στο {}"};
inline constexpr Phrase erase{"Delete", "Διαγραφή"};
inline constexpr Phrase erase_question{"Delete this match for good?",
                                       "Οριστική διαγραφή αυτού του ματς;"};
inline constexpr Counted<Words> games_in{{"{} game in {}", "{} παρτίδα στο {}"},
                                         {"{} games in {}", "{} παρτίδες στο {}"}};
inline constexpr Phrase show_legal_part{"Show the game up to that move",
                                        "Προβολή της παρτίδας ως αυτή την κίνηση"};
inline constexpr Phrase back_to_list{"Back to the list", "Πίσω στη λίστα"};

}  // namespace tavli::text::menus
