#pragma once

#include <array>

#include "text/plain.hpp"

// The words of the study board, the position editor and the list of a file's games.
namespace tavli::text::study {

inline constexpr Phrase title{"Study", "Μελέτη"};
inline constexpr Phrase about{"Try moves, ask the computer, set up a position or open a file.",
                              "Δοκιμή κινήσεων, γνώμη του υπολογιστή, στήσιμο θέσης, αρχεία."};
inline constexpr Message<Words> new_board{"A new {} board", "Νέο ταμπλό: {}"};
inline constexpr Message<Words> new_position{"Set up a {} position", "Στήσιμο θέσης: {}"};
inline constexpr Phrase open_file{"Open a file of games", "Άνοιγμα αρχείου με παρτίδες"};
inline constexpr Phrase rules_note{
    "The rules for a new board or position. Enter changes single rules.",
    "Οι κανόνες για νέο ταμπλό ή νέα θέση. Το Enter αλλάζει επιμέρους κανόνες."};
inline constexpr Phrase set_position{"a position", "θέση"};
inline constexpr Phrase saved_study{"study", "μελέτη"};
inline constexpr Phrase in_this_folder{"file", "αρχείο"};
inline constexpr Phrase erase_question{"Delete this study for good?",
                                       "Οριστική διαγραφή αυτής της μελέτης;"};

// The board.
inline constexpr Message<int, int> move_of{"Move {} of {}", "Κίνηση {} από {}"};
inline constexpr Message<int> variation_from{"Variation at move {}", "Βαριάντα στην {}η"};
inline constexpr Message<Words> main_line{"main: {}", "κύρια: {}"};
inline constexpr Phrase before_first_move{"Before the first move.", "Πριν από την πρώτη κίνηση."};
inline constexpr Message<Words> given_as_won{"{} won the game.", "Κέρδισαν τα {}."};
inline constexpr Phrase given_as_draw{"The game was drawn.", "Η παρτίδα έληξε ισόπαλη."};
inline constexpr Phrase how_to_begin{
    "Play any move: click it, type it, or press Enter. i asks the computer.",
    "Παίξτε όποια κίνηση θέλετε: με κλικ, γράφοντας ή με Enter. Το i ρωτά τον υπολογιστή."};
inline constexpr Phrase type_a_roll{"Type a roll, such as 65.", "Γράψτε μια ζαριά, π.χ. 65."};
inline constexpr Phrase leave{"Leave this board", "Έξοδος από το ταμπλό"};
inline constexpr Phrase to_add_to_comment{"Add to the comment", "Προσθήκη στο σχόλιο"};
inline constexpr Message<Words> clock_is{"Clock: {}", "Ρολόι: {}"};
inline constexpr Message<Words> time_used{"Time used: {}", "Χρόνος σκέψης: {}"};
inline constexpr Message<Words> value_is{"Value: {}", "Εκτίμηση: {}"};
inline constexpr Message<Words> copied{"Copied: {}", "Αντιγράφηκε: {}"};
inline constexpr Phrase play_on_title{"Play on from here", "Συνέχεια από εδώ"};
inline constexpr Message<Words, Words> begins_with{"{} first plays {}.", "Πρώτα τα {} παίζουν {}."};
inline constexpr Message<Words> play_on_note{
    "{}. This starts a new match, and changes nothing here.",
    "{}. Ξεκινά νέο ματς, χωρίς να αλλάξει κάτι εδώ."};
inline constexpr Message<Words> lines_for{"Best for {}", "Επιλογές: {}"};
inline constexpr Phrase win_heading{"win", "νίκη"};
inline constexpr Phrase chances_heading{"chances", "πιθανότητες"};
inline constexpr Phrase depth_heading{"depth", "βάθος"};
inline constexpr Phrase cost_heading{"cost", "διαφ"};
inline constexpr Phrase dice_legend{
    "+2, -2: double wins and losses. Cost: the gap to the best, doubles included.",
    "+2, -2: διπλές νίκες και ήττες. Μετρούν και στη διαφορά % από την καλύτερη."};
inline constexpr Message<std::size_t, std::size_t> rolling_out{"Rollout: {} of {} games",
                                                               "Προσομοίωση: {} από {} παρτίδες"};
inline constexpr Message<std::size_t, std::size_t> searching{"Searching: {} of {} games",
                                                             "Αναζήτηση: {} από {} παρτίδες"};

// The review.
inline constexpr Phrase summary_title{"Summary", "Σύνοψη"};
inline constexpr Phrase to_the_moves{"Go through the game", "Κίνηση προς κίνηση"};
inline constexpr Phrase legend{"?! inaccuracy  ? mistake  ?? blunder",
                               "?! ανακρίβεια  ? λάθος  ?? γκάφα"};
inline constexpr Phrase graph_legend{
    "The graph is White's chances. A dot is an error: ?! small, ? larger, ?? a blunder.",
    "Το γράφημα: οι πιθανότητες των Λευκών. Οι τελείες είναι λάθη: ?! μικρό, ? μεγαλύτερο, ?? "
    "γκάφα."};
inline constexpr Message<Words> find_better{"Find a better move than {}.",
                                            "Βρείτε καλύτερη κίνηση από το {}."};
inline constexpr Message<Words> none_better{"Nothing beats {}, but you can try the others.",
                                            "Η {} είναι η καλύτερη, αλλά δοκιμάστε κι άλλες."};

// The editor.
inline constexpr Phrase editor_title{"Set up a position", "Στήσιμο θέσης"};
inline constexpr std::array<Message<Words>, 2> ranks{
    {{"{} man", "Πούλι, {}"}, {"{} king", "Ντάμα, {}"}}};
inline constexpr Message<Words> checker{"{} checker", "Πούλι, {}"};
inline constexpr Phrase split{"This study's file was changed or deleted. It is saved in a new one.",
                              "Το αρχείο της μελέτης άλλαξε ή διαγράφηκε. Αποθηκεύεται σε νέο."};
inline constexpr Phrase position_saved{"Saved as a study", "Φυλάχθηκε ως μελέτη"};
inline constexpr Phrase eraser{"Take off", "Αφαίρεση"};
inline constexpr Phrase put{"put", "τοποθέτηση"};
inline constexpr Phrase take_off{"take off", "αφαίρεση"};
inline constexpr Phrase position_split{
    "This position is saved as a new study. The last one stays as you left it.",
    "Η θέση αποθηκεύεται ως νέα μελέτη. Η προηγούμενη μένει όπως την αφήσατε."};
inline constexpr Phrase piece{"piece", "πούλι"};
inline constexpr Phrase how_to_edit{
    "Arrows and Enter, or a click, put a piece. Delete removes it; a drag moves it.",
    "Με βελάκια και Enter, ή με κλικ, μπαίνει πούλι. Σέρνεται, ή βγαίνει με Delete."};
inline constexpr Message<Words> none_to_spare{
    "{} would have more than 15 checkers. Take some off first.",
    "Τα {} θα είχαν πάνω από 15 πούλια. Βγάλτε πρώτα μερικά."};
inline constexpr Phrase empty_board{"The board is empty.", "Το ταμπλό είναι άδειο."};
inline constexpr Message<Words> already_over{"The game would be over. {}",
                                             "Η παρτίδα θα είχε τελειώσει. {}"};
inline constexpr Message<Words> no_checkers{"{} has no checkers.", "Τα {} δεν έχουν πούλια."};
inline constexpr Message<Words> too_many_pieces{
    "No game reaches this: {} has more pieces than at the start.",
    "Δεν προκύπτει σε παρτίδα: τα {} έχουν πιο πολλά πούλια από όσα στην αρχή."};
inline constexpr Message<Words> off_too_soon{
    "No game reaches this: {}'s missing checkers count as borne off early.",
    "Δεν προκύπτει σε παρτίδα: όσα {} λείπουν μετρούν ως πρόωρα μαζεμένα."};

// A file's games.
inline constexpr Counted<Words> games_in{{"{} game in {}", "{} παρτίδα στο {}"},
                                         {"{} games in {}", "{} παρτίδες στο {}"}};
inline constexpr Message<std::size_t> fitting{"{} fit", "ταιριάζουν {}"};
inline constexpr Phrase none_fits{"No game fits.", "Καμία παρτίδα δεν ταιριάζει."};
inline constexpr Phrase how_to_filter{
    "Type a name, an event, a year, a result or a game's number.",
    "Γράψτε όνομα, διοργάνωση, χρονιά, αποτέλεσμα ή αριθμό παρτίδας."};
inline constexpr std::array<std::string_view, 5> order_words{"number", "name", "event", "date",
                                                             "result"};
inline constexpr std::array<Phrase, 5> by_order{{{"by number", "κατά αριθμό"},
                                                 {"by name", "κατά όνομα"},
                                                 {"by event", "κατά διοργάνωση"},
                                                 {"by date", "κατά ημερομηνία"},
                                                 {"by result", "κατά αποτέλεσμα"}}};
inline constexpr Message<Words> illegal_asides{
    "Variations are kept, but not shown from an illegal move on: {}.",
    "Οι βαριάντες κρατιούνται, αλλά δεν φαίνονται από μια αντικανονική κίνηση και πέρα: {}."};
inline constexpr Phrase bad_game{"bad game", "με σφάλμα"};
inline constexpr Phrase show_legal_part{"Show the game up to that move",
                                        "Προβολή της παρτίδας ως αυτή την κίνηση"};
inline constexpr Phrase back_to_list{"Back to the list", "Πίσω στη λίστα"};
inline constexpr Counted<> games_reach{
    {"{} game reaches this position.", "{} παρτίδα φτάνει σε αυτή τη θέση."},
    {"{} games reach this position.", "{} παρτίδες φτάνουν σε αυτή τη θέση."}};
inline constexpr Counted<Words, int, int, int> sequel{
    {"{1}: {0} game. White won {2}, drawn {3}, Black won {4}.",
     "{1}: {0} παρτίδα. Λευκά {2}, ισόπαλες {3}, Μαύρα {4}."},
    {"{1}: {0} games. White won {2}, drawn {3}, Black won {4}.",
     "{1}: {0} παρτίδες. Λευκά {2}, ισόπαλες {3}, Μαύρα {4}."}};

// By lines.
inline constexpr Message<std::size_t> which_record{
    "Type a game's number, from 1 to {}, or quit.",
    "Γράψτε τον αριθμό μιας παρτίδας, από 1 ως {}, ή quit."};
inline constexpr Phrase numbers_of_file{
    "Here a number opens one of the file's games, and none can be deleted. For your own matches, "
    "type saves first.",
    "Εδώ ο αριθμός ανοίγει μια παρτίδα του αρχείου, και καμία δεν διαγράφεται. Για τα δικά σας "
    "ματς, γράψτε πρώτα saves."};
inline constexpr Phrase how_to_list{
    "To narrow the list, type filter and a name, event, year or result. To order it, type sort and "
    "name, event, date or result.",
    "Για λιγότερες: filter και όνομα, διοργάνωση, χρονιά ή αποτέλεσμα. Για ταξινόμηση: sort και "
    "name, event, date ή result."};
inline constexpr Message<std::size_t> more_games{"There are {} in all: type all to list them.",
                                                 "Υπάρχουν {} συνολικά: γράψτε all για όλες."};
inline constexpr Message<Words> how_to_study{
    "Type study and a game ({}) or a rule set for a new board, where edit sets up a position. Type "
    "open and a file's name for its games, or study and a number for one of your studies.",
    "Γράψτε study και ένα παιχνίδι ({}) ή κανόνες για νέο ταμπλό, όπου το edit στήνει θέση. Γράψτε "
    "open και όνομα αρχείου για τις παρτίδες του, ή study και αριθμό για μια μελέτη σας."};
inline constexpr Phrase how_to_delete{
    "To delete a study, type delete study and its number.",
    "Για να διαγράψετε μελέτη, γράψτε delete study και τον αριθμό της."};
inline constexpr Message<std::size_t, std::size_t> turn_of{"Turn {} of {}.", "Κίνηση {} από {}."};
inline constexpr Phrase how_to_open_found{"Type game and a number to go there.",
                                          "Γράψτε game και έναν αριθμό για να πάτε εκεί."};
inline constexpr Phrase browsing_a_file{
    "Enter or next steps forward and previous steps back; start and end jump.\n"
    "A move, or play, goes on from here as a new game and leaves the file as it is.\n"
    "Also: analyse, try MOVE, review, board, moves, games, help, quit.",
    "Με Enter ή next προχωράτε και με previous γυρίζετε· start: αρχή, end: τέλος.\n"
    "Με μια κίνηση ή με play συνεχίζετε από εδώ σε νέα παρτίδα. Το αρχείο δεν αλλάζει.\n"
    "Επίσης: analyse, try ΚΙΝΗΣΗ, review, board, moves, games, help, quit."};
inline constexpr Phrase browsing_a_match{
    "Enter or next steps forward and previous steps back. Type back to return to the game.",
    "Με Enter ή next προχωράτε και με previous γυρίζετε. Με back επιστρέφετε στην παρτίδα."};
inline constexpr Phrase on_a_new_board{
    "A study board. Type a move, analyse for the computer's lines, edit to set up a position, help "
    "or back.",
    "Ταμπλό μελέτης. Γράψτε μια κίνηση, analyse για τη γνώμη του υπολογιστή, edit για στήσιμο "
    "θέσης, help ή back."};
inline constexpr Phrase not_yet_saved{"A study is saved from its first change.",
                                      "Η μελέτη αποθηκεύεται από την πρώτη αλλαγή."};
inline constexpr Phrase no_studies{"There are no saved studies yet.",
                                   "Δεν υπάρχουν ακόμη αποθηκευμένες μελέτες."};
inline constexpr Phrase no_such_study{
    "Give the number of a saved study. Type study to list them.",
    "Δώστε τον αριθμό μιας αποθηκευμένης μελέτης. Τις δείχνει το study."};
inline constexpr Phrase study_left{"You have left the study board.",
                                   "Βγήκατε από το ταμπλό μελέτης."};
inline constexpr Phrase no_moves_here{
    "You are looking through a game. Type try and a move to add it as a variation, back to return, "
    "or help for the commands.",
    "Τώρα κοιτάζετε μια παρτίδα. Γράψτε try και μια κίνηση για βαριάντα, back για επιστροφή, ή "
    "help για τις εντολές."};
inline constexpr Phrase ask_for_roll{"Type roll and two digits, such as: roll 65",
                                     "Γράψτε roll και δύο ψηφία, π.χ.: roll 65"};
inline constexpr Message<std::size_t> in_variation{
    "This is a variation from turn {}. Type leave to go back.",
    "Αυτή είναι βαριάντα από την κίνηση {}. Με leave γυρίζετε πίσω."};
inline constexpr Message<Words> instead{"In its place: {}. Type variation to see.",
                                        "Στη θέση της: {}. Δείτε με variation."};
inline constexpr Phrase analysis_off{"The computer's lines are off.",
                                     "Η γνώμη του υπολογιστή έκλεισε."};
inline constexpr Phrase how_to_comment{"Type comment and its words, or comment - to remove it.",
                                       "Γράψτε comment και το σχόλιο, ή comment - για να σβηστεί."};
inline constexpr Message<Words> comment_replaced{"It was \"{}\". Type undo to have that back.",
                                                 "Ήταν «{}». Με undo επανέρχεται."};
inline constexpr Phrase export_stops_short{
    "An export leaves out the illegal move and all that follows it.",
    "Η εξαγωγή παραλείπει την αντικανονική κίνηση και ό,τι την ακολουθεί."};
inline constexpr Phrase how_to_try{"Type try and then a move.", "Γράψτε try και μετά μια κίνηση."};
inline constexpr Phrase how_to_stop{"Press Enter to stop it.", "Με Enter σταματά."};
inline constexpr Message<Words> valid_marks{"The marks are: {}, and mark - removes one.",
                                            "Τα σημάδια είναι: {}, και με mark - σβήνεται."};
inline constexpr Message<std::size_t> which_turn{"Type turn and a number from 0 to {}.",
                                                 "Γράψτε turn και έναν αριθμό από 0 ως {}."};
inline constexpr Phrase reviewing{"Reviewing the game.", "Γίνεται ανάλυση της παρτίδας."};
inline constexpr Phrase how_to_quiz{"Type quiz to put your mistakes right unaided.",
                                    "Γράψτε quiz για να διορθώσετε μόνοι σας τα λάθη σας."};
inline constexpr Phrase how_to_review{
    "Type mistake for the next mistake, and retry to look for a better move.",
    "Γράψτε mistake για το επόμενο λάθος, και retry για να ψάξετε καλύτερη κίνηση."};
inline constexpr Phrase how_to_review_flawless{
    "No move is marked. Type next to step through the game.",
    "Καμία κίνηση δεν σημειώθηκε ως λάθος. Γράψτε next για να δείτε την παρτίδα."};
inline constexpr Message<Words, Words> comes_next{"Next, {} plays {}", "Ύστερα τα {} παίζουν {}"};
inline constexpr Message<Words, Words, Words> chances{"{}'s chances: {} before, {} after.",
                                                      "Πιθανότητες για τα {}: {} πριν, {} μετά."};
inline constexpr Phrase how_to_retry{"Type a move, hint for the answer, or back.",
                                     "Γράψτε μια κίνηση, hint για την απάντηση, ή back."};
inline constexpr Message<Words> how_to_set_pieces{
    "Type white or black and a list, such as: white {}. Also: remove, clear, side, analyse, play, "
    "help, back.",
    "Γράψτε white ή black και μια λίστα, π.χ.: white {}. Επίσης: remove, clear, side, analyse, "
    "play, help, back."};
inline constexpr Message<Words> pieces_like{"Pieces are listed like this: {}.",
                                            "Τα πούλια γράφονται έτσι: {}."};
inline constexpr Message<int, int> valid_moves{
    "The moves go from {} to {}, and 0 is the start.",
    "Οι κινήσεις πάνε από {} ως {}, και το 0 είναι η αρχή."};
inline constexpr Phrase whose_numbers{
    "Points are in the mover's numbers, unless you name a side: remove black 5.",
    "Οι αριθμοί είναι όποιου παίζει, εκτός αν ορίσετε πλευρά: remove black 5."};
inline constexpr Message<Words> none_of_theirs{"{} has no piece there.",
                                               "Τα {} δεν έχουν πούλι εκεί."};
inline constexpr Phrase nothing_there{"Nothing stands there.", "Εκεί δεν υπάρχει πούλι."};

inline constexpr auto study_commands = std::to_array<plain::CommandHelp>({
    {"try MOVE",
     {"Play a move, as a variation if it is new", "Παίζει μια κίνηση, ως βαριάντα αν είναι νέα"}},
    {"next 3", {"Step several turns. So does previous", "Πολλές κινήσεις μαζί, και με previous"}},
    {"play computer",
     {"Play on from here against the computer", "Παρτίδα από εδώ με τον υπολογιστή"}},
    {"history", {"List the turns and their variations", "Οι κινήσεις και οι βαριάντες τους"}},
    {"where", {"Where this study is saved", "Πού αποθηκεύεται αυτή η μελέτη"}},
    {"back", {"Return to where you were", "Επιστροφή"}},
});
inline constexpr auto file_commands = std::to_array<plain::CommandHelp>({
    {"games", {"List this file's games", "Οι παρτίδες αυτού του αρχείου"}},
    {"game 2", {"Open another of them", "Ανοίγει μια άλλη από αυτές"}},
});
inline constexpr auto editor_commands = std::to_array<plain::CommandHelp>({
    {"white, black",
     {"Put pieces: Ke5 is a king in Dama, and 24x3 three checkers on that side's 24",
      "Βάζει πούλια: Ke5 είναι ντάμα, και στο Φεύγα 24x3 τρία στο 24 της πλευράς"}},
    {"remove",
     {"Empty the squares or points that follow; 24x3 takes off three",
      "Αδειάζει τα τετράγωνα ή τις θέσεις που ακολουθούν· το 24x3 βγάζει τρία"}},
    {"play computer",
     {"Play on from here against the computer", "Παρτίδα από εδώ με τον υπολογιστή"}},
    {"back", {"Return to where you were", "Επιστροφή"}},
});

}  // namespace tavli::text::study
