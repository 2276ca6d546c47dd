#pragma once

#include <array>
#include <cstddef>

#include "text/message.hpp"

// The words of the line-by-line game.
namespace tavli::text::plain {

inline constexpr Message<Words> which_game{
    "Which game? Type {}, learn, setup, resume, help or quit.",
    "Ποιο παιχνίδι; Γράψτε {}, learn, setup, resume, help ή quit."};
inline constexpr Message<Words> unknown_word{
    "'{}' is not a move or a command here. Type help for the commands.",
    "Το '{}' δεν είναι κίνηση ούτε εντολή εδώ. Για τις εντολές γράψτε help."};
inline constexpr Message<Words, Words> read_as{
    "Squares have Latin letters, so the keys of '{}' were read as {}.",
    "Τα τετράγωνα έχουν λατινικά γράμματα, άρα τα πλήκτρα του '{}' διαβάστηκαν {}."};
inline constexpr Message<Words, Words> takes_nothing{
    "The command {} does not take '{}'. Type it alone.",
    "Η εντολή {} δεν δέχεται το '{}'. Γράψτε τη σκέτη."};
inline constexpr Message<Words, Words, Words> takes_only{
    "The command {} does not take '{}'. Valid values: {}.",
    "Η εντολή {} δεν δέχεται το '{}'. Έγκυρες τιμές: {}."};
inline constexpr Message<Words> not_a_roll_or_command{"{} Type help for the commands.",
                                                      "{} Για τις εντολές γράψτε help."};
inline constexpr Message<Words, Words> name_a_game{
    "Type {} and the game on one line. The games are: {}.",
    "Γράψτε {} και το παιχνίδι στην ίδια γραμμή. Τα παιχνίδια: {}."};

// Play.
inline constexpr Message<Words, Words> game_and_rules{
    "{}, {} rules. Type help for the commands.", "{}, κανόνες {}. Για τις εντολές γράψτε help."};
inline constexpr Counted<> match_length{{"Match to {} point.", "Ματς {} πόντου."},
                                        {"Match to {} points.", "Ματς {} πόντων."}};
inline constexpr Message<std::size_t, Words, Words> game_heading{
    "Game {}. White: {}. Black: {}.", "Παρτίδα {}. Λευκά: {}. Μαύρα: {}."};
inline constexpr Phrase may_be_quiet{
    "Type pieces to have the position in words, and quiet to stop the diagrams.",
    "Γράψτε pieces για τη θέση με λόγια, και quiet για να σταματήσουν τα διαγράμματα."};
inline constexpr Message<Words> position_is{"Position: {}", "Θέση: {}"};
inline constexpr Message<Words> roll_is{"Roll: {}", "Ζαριά: {}"};
inline constexpr Message<Words> time_is{"Time left: {}.", "Χρόνος που μένει: {}."};
inline constexpr Message<Words> delay_is{"Delay left: {}.", "Καθυστέρηση που μένει: {}."};
inline constexpr Counted<> seconds{{"{} second", "{} δευτερόλεπτο"},
                                   {"{} seconds", "{} δευτερόλεπτα"}};
inline constexpr Phrase clock_awaits_answer{
    "The clock stands until the draw offer is answered.",
    "Το ρολόι μένει σταματημένο ώσπου να απαντηθεί η πρόταση ισοπαλίας."};
inline constexpr Phrase no_clocks{"This match has no clocks.", "Αυτό το ματς δεν έχει ρολόγια."};
inline constexpr Message<Words, Words> played{"{} played {}", "Τα {} έπαιξαν {}"};
inline constexpr Message<Words, Words, Words> rolled_and_played{"{} rolled {} and played {}",
                                                                "Τα {} έφεραν {} και έπαιξαν {}"};
inline constexpr Message<Words> reply_taken_back{"Also taken back: the turn after it, {}.",
                                                 "Αναιρέθηκε και η επόμενη κίνηση: {}."};
inline constexpr Message<std::size_t> more_taken_back{"Also taken back: the {} turns after it.",
                                                      "Αναιρέθηκαν και οι επόμενες {} κινήσεις."};
inline constexpr Phrase type_pass{"Type pass.", "Γράψτε pass."};
inline constexpr Message<Words> only_play{"The only play is {}. Press Enter to make it.",
                                          "Η μόνη κίνηση είναι {}. Πατήστε Enter για να παιχτεί."};
inline constexpr Phrase may_race{
    "The sides have passed each other. Type race to have the rest played for you.",
    "Οι δύο πλευρές προσπέρασαν. Με race τα υπόλοιπα παίζονται αυτόματα."};
inline constexpr Message<Words, Words, Words, Words> score_is{"Score: {} has {}, {} has {}.",
                                                              "Σκορ. {}: {}. {}: {}."};
inline constexpr Phrase ask_next_game{
    "Press Enter for the next game, or type undo or quit.",
    "Πατήστε Enter για την επόμενη παρτίδα, ή γράψτε undo ή quit."};
inline constexpr Phrase match_is_over{"The match is over. Type undo or quit.",
                                      "Το ματς τελείωσε. Γράψτε undo ή quit."};
inline constexpr Phrase ask_next_game_without_undo{
    "Press Enter for the next game, or type quit.",
    "Πατήστε Enter για την επόμενη παρτίδα, ή γράψτε quit."};
inline constexpr Phrase match_is_over_without_undo{"The match is over. Type rematch or quit.",
                                                   "Το ματς τελείωσε. Γράψτε rematch ή quit."};
inline constexpr Phrase after_a_match{
    "For the same players, type rematch, or switch for the other game.",
    "Για τους ίδιους παίκτες: rematch, ή switch για το άλλο παιχνίδι."};
inline constexpr Phrase after_a_game{"Type review to go through it, or switch for the other game.",
                                     "Γράψτε review για ανάλυση, ή switch για το άλλο παιχνίδι."};
inline constexpr Phrase how_to_accept{"Type accept to agree. A move declines it.",
                                      "Γράψτε accept για αποδοχή. Μια κίνηση την απορρίπτει."};
inline constexpr Phrase offer_lapsed{"The draw offer no longer stands.",
                                     "Η πρόταση ισοπαλίας δεν ισχύει πια."};
inline constexpr Message<Words> not_saved{"Warning: the game is not saved. {}",
                                          "Προσοχή: η παρτίδα δεν αποθηκεύτηκε. {}"};
inline constexpr Phrase how_to_type_rolls{
    "Type each roll, such as 65. Two more digits correct it.\n"
    "If it has already played itself, type correct 65.",
    "Γράφετε κάθε ζαριά, π.χ. 65. Δύο νέα ψηφία τη διορθώνουν.\n"
    "Αν παίχτηκε ήδη μόνη της, γράψτε correct 65."};
inline constexpr Phrase how_to_correct{
    "If the last roll was mistyped, type correct and the right one.",
    "Αν η τελευταία ζαριά γράφτηκε λάθος, γράψτε correct και τη σωστή."};
inline constexpr Message<Words> roll_corrected{"{} That is now corrected.", "{} Αυτό διορθώθηκε."};
inline constexpr Message<Words> roll_stands{"{} That stands.", "{} Μένει ως έχει."};
inline constexpr Message<Words> roll_withdrawn{"{} That is now withdrawn.", "{} Αυτό αποσύρθηκε."};
inline constexpr Phrase which_file{"Type a file name, or nothing to cancel.",
                                   "Γράψτε όνομα αρχείου, ή τίποτα για ακύρωση."};

// Looking through a game.
inline constexpr Phrase how_to_step{
    "To step through them, type history and a turn's number. analyse studies this position.",
    "Για να τις δείτε μία μία, γράψτε history και τον αριθμό μιας κίνησης. Με analyse μελετάτε τη "
    "θέση."};
inline constexpr Phrase how_to_see_a_game{"To look through one, type games and its number.",
                                          "Για να δείτε μία, γράψτε games και τον αριθμό της."};
inline constexpr Phrase back_in_play{"Back in the game.", "Πίσω στην παρτίδα."};
inline constexpr Phrase back_in_set_up{"Back in the set-up of a match.",
                                       "Πίσω στο στήσιμο του ματς."};
inline constexpr Phrase back_in_study{"Back at the study board.", "Πίσω στο ταμπλό μελέτης."};
inline constexpr Phrase after_course{"Type play, more or back.", "Γράψτε play, more ή back."};
inline constexpr Phrase back_in_list{"Back at the file's list of games.",
                                     "Πίσω στη λίστα του αρχείου."};
inline constexpr Phrase back_in_editor{"Back in the editor.", "Πίσω στο στήσιμο της θέσης."};
inline constexpr Phrase back_in_exercise{"Back in the exercise. Type board to see it.",
                                         "Πίσω στην άσκηση. Γράψτε board για να τη δείτε."};

// Forms and saves.
inline constexpr Phrase next_colours{"White and Black are the next game's colours.",
                                     "Λευκά και Μαύρα είναι τα χρώματα της επόμενης παρτίδας."};
inline constexpr Message<Words> choices{"Choices: {}.", "Επιλογές: {}."};
inline constexpr Phrase how_to_set_up{
    "To change one, type its name and a value, such as: black computer:2. Its name alone lists the "
    "choices.\nType more for house rules, clocks and handicaps, start to play, or back.",
    "Για αλλαγή, γράψτε το όνομα και μια τιμή, π.χ.: black computer:2. Το όνομα μόνο του δείχνει "
    "τις "
    "επιλογές.\nΓράψτε more για κανόνες της παρέας, ρολόγια και αβάντζο, start για έναρξη, ή "
    "back."};
inline constexpr Phrase start_is_a_rule_too{
    "Alone, start begins the match. For that rule's choices, type help start.",
    "Το start σκέτο ξεκινά το ματς. Για τις επιλογές του κανόνα, γράψτε help start."};
inline constexpr Message<Words> house_rules_set_aside{
    "The house rules no longer hold. To have them back, type rules {}.",
    "Οι κανόνες της παρέας δεν ισχύουν πια. Για να επανέλθουν, γράψτε rules {}."};
inline constexpr Phrase needs_roll_off{
    "That rule is about the roll-off, and these rules have none. For one, type start roll-off.",
    "Ο κανόνας αφορά τη ζαριά για το ποιος ξεκινά, που εδώ δεν ρίχνεται. Γράψτε πρώτα start "
    "roll-off."};
inline constexpr Message<int> too_deep{
    "Too many boards and set-ups are open, one inside another: {}. Type back or menu first.",
    "Είναι ανοιχτά πολλά ταμπλό και στησίματα, το ένα μέσα στο άλλο: {}. Γράψτε πρώτα back ή "
    "menu."};
inline constexpr Phrase set_up_left{"No match was started.", "Δεν ξεκίνησε νέο ματς."};
inline constexpr Message<Words> no_such_field{"'{}' cannot be changed here. These can:",
                                              "Το '{}' δεν αλλάζει εδώ. Αλλάζουν αυτά:"};
inline constexpr Message<Words, Words, Words> how_to_change{
    "To change one, type for example: {} {} {}", "Για αλλαγή, γράψτε π.χ.: {} {} {}"};
inline constexpr Message<std::size_t> more_saves{"There are {} in all: type saves all.",
                                                 "Υπάρχουν {} συνολικά: γράψτε saves all."};
inline constexpr Phrase how_to_use_saves{"Type open or delete, and then a number.",
                                         "Γράψτε open ή delete, και μετά έναν αριθμό."};
inline constexpr Phrase no_such_save{
    "Give the number of a saved match. Type saves to list them.",
    "Δώστε τον αριθμό ενός αποθηκευμένου ματς. Τα δείχνει το saves."};
inline constexpr Message<Words> type_yes{"{} Type yes if so.", "{} Αν ναι, γράψτε yes."};
inline constexpr Phrase leave_unsaved{"Leave, and lose the latest changes?",
                                      "Έξοδος, και ας χαθούν οι τελευταίες αλλαγές;"};
inline constexpr Phrase staying{
    "Nothing is lost. 'export FILE' writes a game elsewhere, and in the editor 'position' prints "
    "the position.",
    "Δεν χάθηκε τίποτα. Το 'export ΑΡΧΕΙΟ' γράφει αλλού την παρτίδα, και στο στήσιμο το 'position' "
    "τυπώνει τη θέση."};
inline constexpr Phrase kept{"It is kept.", "Δεν διαγράφηκε."};
inline constexpr Phrase deleted{"It is deleted.", "Διαγράφηκε."};
inline constexpr Phrase deleted_work{"Its file was deleted. The next change saves it again.",
                                     "Το αρχείο διαγράφηκε. Η επόμενη αλλαγή το ξαναγράφει."};
inline constexpr Phrase deleted_in_play{
    "It is the match in play, so playing on saves it again. Type menu to leave it.",
    "Είναι το ματς που παίζεται, και αν συνεχίσετε θα αποθηκευτεί ξανά. Για να το αφήσετε, γράψτε "
    "menu."};
inline constexpr Message<Words> is_gone{"That one is gone. Type {} for the list as it is now.",
                                        "Αυτό δεν υπάρχει πια. Γράψτε {} για τη νέα λίστα."};

// Help.
inline constexpr Phrase type_a_move{
    "Type a move, written as 'moves' lists them, or one of these:",
    "Γράψτε μια κίνηση, όπως τις δείχνει το 'moves', ή μία από τις εντολές:"};
inline constexpr Message<Words> not_in_help{
    "Help has no line on '{}' just now. Type help alone for what is possible.",
    "Η βοήθεια δεν έχει τώρα κάτι για το '{}'. Γράψτε σκέτο help για όσα γίνονται."};
inline constexpr Phrase type_a_command{"Type one of these:", "Γράψτε μία από τις εντολές:"};
inline constexpr Phrase about_games{"Start that game, for two people",
                                    "Ξεκινά αυτό το παιχνίδι, για δύο παίκτες"};
inline constexpr Phrase about_resume{"Go on with the latest unfinished match",
                                     "Συνέχεια του τελευταίου ματς"};
inline constexpr Phrase about_where{"Where this match is saved", "Πού αποθηκεύεται αυτό το ματς"};
inline constexpr Phrase about_score{"The score of the match", "Το σκορ του ματς"};
inline constexpr Phrase about_analyse{"Show the computer's lines for this position",
                                      "Η γνώμη του υπολογιστή για αυτή τη θέση"};
inline constexpr Phrase about_time{"The time that each player has left",
                                   "Ο χρόνος που μένει σε κάθε παίκτη"};

struct CommandHelp {
  std::string_view command;
  Phrase meaning;
};

inline constexpr auto tutor_commands = std::to_array<CommandHelp>({
    {"why", {"What the tutor saw in that move", "Τι είδε ο δάσκαλος σε εκείνη την κίνηση"}},
    {"anyway", {"Play it all the same", "Να παιχτεί παρ' όλα αυτά"}},
});

inline constexpr auto board_commands = std::to_array<CommandHelp>({
    {"moves", {"List the legal moves", "Οι νόμιμες κινήσεις"}},
    {"moves X",
     {"Say where the piece on square or point X can go",
      "Πού μπορεί να πάει το πούλι από το τετράγωνο ή τη θέση X"}},
    {"status",
     {"Say again whose turn it is, and any roll", "Ξανά ποιος παίζει, και με ποια ζαριά"}},
    {"board", {"Show the position as a diagram", "Η θέση σε διάγραμμα"}},
    {"pieces", {"Say where each side's pieces are", "Πού είναι τα πούλια κάθε πλευράς"}},
    {"what is on X", {"Say what is on square or point X", "Τι υπάρχει στο τετράγωνο ή στη θέση X"}},
});

inline constexpr auto common_commands = std::to_array<CommandHelp>({
    {"rules", {"The rules of the game", "Οι κανόνες του παιχνιδιού"}},
    {"setup",
     {"Set up a new match: rules, names, the computer, length, dice",
      "Νέο ματς: κανόνες, ονόματα, υπολογιστής, διάρκεια, ζάρια"}},
    {"saves", {"List the saved matches", "Τα αποθηκευμένα ματς"}},
    {"open FILE",
     {"Open a file, or a match or study by its number",
      "Ανοίγει αρχείο, ή ματς ή μελέτη με τον αριθμό τους"}},
    {"delete N",
     {"Delete a match or study by its number", "Διαγράφει ματς ή μελέτη με τον αριθμό τους"}},
    {"learn",
     {"Lessons, puzzles and your own mistakes", "Μαθήματα, προβλήματα και τα δικά σας λάθη"}},
    {"study",
     {"A study board, a position to set up, and your studies",
      "Ταμπλό μελέτης, στήσιμο θέσης και οι μελέτες σας"}},
    {"records", {"Who is ahead, over all matches", "Ποιος προηγείται, σε όλα τα ματς"}},
    {"quiet",
     {"Stop or start the diagram after each turn",
      "Κόβει ή επαναφέρει το διάγραμμα μετά από κάθε κίνηση"}},
    {"settings",
     {"The language, and whether forced turns play themselves",
      "Η γλώσσα, και αν οι υποχρεωτικές κινήσεις παίζονται μόνες τους"}},
    {"menu", {"Go to the first question", "Πίσω στην αρχική ερώτηση"}},
    {"quit",
     {"Leave; 'tavli resume' goes on later", "Έξοδος· το 'tavli resume' συνεχίζει αργότερα"}},
});

/// These work at every prompt too, but only `learn`, `records` or a question brings them up.
inline constexpr auto rarer_commands = std::to_array<CommandHelp>({
    {"lessons dama", {"List a game's lessons", "Τα μαθήματα ενός παιχνιδιού"}},
    {"gentle dama",
     {"Play a computer that starts very easy", "Παρτίδα με υπολογιστή που αρχίζει πολύ εύκολος"}},
    {"puzzles dama", {"Solve puzzles at your level", "Προβλήματα στο επίπεδό σας"}},
    {"mistakes", {"Put right your own mistakes", "Εξάσκηση στα δικά σας λάθη"}},
    {"progress", {"How your learning goes", "Η πρόοδός σας"}},
    {"learner NAME", {"Say who is learning", "Ποιος μαθαίνει"}},
    {"rename OLD = NEW", {"Rename a person, or merge two", "Αλλάζει ένα όνομα, ή ενώνει δύο"}},
    {"help X", {"Explain the command X", "Εξηγεί την εντολή X"}},
});

/// How to type those commands of play that take more words.
inline constexpr auto play_forms = std::to_array<CommandHelp>({
    {"players black computer:3",
     {"Change a player, or give a name", "Αλλάζει έναν παίκτη, ή δίνει όνομα"}},
    {"history 3",
     {"Step through the game from that turn", "Η παρτίδα βήμα βήμα από αυτή την κίνηση"}},
});

inline constexpr auto dice_forms = std::to_array<CommandHelp>({
    {"correct 65", {"Give the right roll", "Δίνει τη σωστή ζαριά"}},
    {"correct -",
     {"Withdraw the roll, to reach the one before",
      "Αποσύρει τη ζαριά, για να διορθωθεί η προηγούμενη"}},
    {"pass",
     {"End a turn in which no die can be played",
      "Τέλος της σειράς, όταν δεν παίζεται κανένα ζάρι"}},
});

}  // namespace tavli::text::plain
