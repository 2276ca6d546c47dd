#pragma once

#include <cstddef>

#include "text/message.hpp"

// The words of the line-by-line game.
namespace tavli::text::plain {

inline constexpr Message<Words> which_game{"Which game? Type {}, resume or quit.",
                                           "Ποιο παιχνίδι; Γράψτε {}, resume ή quit."};
inline constexpr Message<Words, Words> game_and_rules{
    "{}, {} rules. Type help for the commands.", "{}, κανόνες {}. Για τις εντολές γράψτε help."};
inline constexpr Counted<> match_length{{"Match to {} point.", "Ματς {} πόντου."},
                                        {"Match to {} points.", "Ματς {} πόντων."}};
inline constexpr Message<std::size_t, Words, Words> game_heading{
    "Game {}. White: {}. Black: {}.", "Παρτίδα {}. Λευκά: {}. Μαύρα: {}."};
inline constexpr Message<Words> position_is{"Position: {}", "Θέση: {}"};
inline constexpr Message<Words> roll_is{"Roll: {}", "Ζαριά: {}"};
inline constexpr Message<Words, Words> played{"{} played {}", "Τα {} έπαιξαν {}"};
inline constexpr Message<Words, Words, Words> rolled_and_played{"{} rolled {} and played {}",
                                                                "Τα {} έφεραν {} και έπαιξαν {}"};
inline constexpr Phrase type_pass{"Type pass.", "Γράψτε pass."};
inline constexpr Message<Words, Words, Words, Words> score_is{"Score: {} has {}, {} has {}.",
                                                              "Σκορ. {}: {}. {}: {}."};
inline constexpr Phrase ask_next_game{
    "Press Enter for the next game, or type undo or quit.",
    "Πατήστε Enter για την επόμενη παρτίδα, ή γράψτε undo ή quit."};
inline constexpr Phrase match_is_over{"The match is over. Type undo or quit.",
                                      "Το ματς τελείωσε. Γράψτε undo ή quit."};
inline constexpr Phrase taken_back{"Taken back.", "Έγινε αναίρεση."};
inline constexpr Phrase played_again{"Played again.", "Έγινε επανάληψη."};
inline constexpr Phrase how_to_accept{"Type accept to agree. A move declines it.",
                                      "Γράψτε accept για αποδοχή. Μια κίνηση την απορρίπτει."};
inline constexpr Phrase no_draw_offered{"No draw has been offered.", "Δεν έχει προταθεί ισοπαλία."};
inline constexpr Phrase no_draws{"This game has no draws.", "Αυτό το παιχνίδι δεν έχει ισοπαλίες."};
inline constexpr Message<Words> not_saved{"Warning: the game is not saved. {}",
                                          "Προσοχή: η παρτίδα δεν αποθηκεύτηκε. {}"};

inline constexpr Phrase commands{
    "Type a move, written as 'moves' lists them, or one of these:\n"
    "  board    show the position\n"
    "  moves    list the legal moves\n"
    "  undo     take back a turn; redo plays it again\n"
    "  hint     ask the computer\n"
    "  quit     leave; 'tavli resume' goes on later",
    "Γράψτε μια κίνηση, όπως τις δείχνει το 'moves', ή μία από τις εντολές:\n"
    "  board    δείχνει τη θέση\n"
    "  moves    δείχνει τις νόμιμες κινήσεις\n"
    "  undo     αναιρεί μια κίνηση· το redo την ξαναπαίζει\n"
    "  hint     ρωτά τον υπολογιστή\n"
    "  quit     έξοδος· το 'tavli resume' συνεχίζει αργότερα"};
inline constexpr Phrase commands_with_draws{
    "  draw     offer a draw; accept agrees to it\n"
    "  resign   concede this game",
    "  draw     προτείνει ισοπαλία· το accept τη δέχεται\n"
    "  resign   εγκατάλειψη της παρτίδας"};
inline constexpr Phrase commands_without_draws{
    "  resign   concede this game, for 2 points if you have borne off none",
    "  resign   εγκατάλειψη· κοστίζει 2 πόντους αν δεν έχετε μαζέψει πούλι"};
inline constexpr Phrase how_to_type_rolls{
    "Type each roll, such as 65. Two more digits correct it.",
    "Γράφετε κάθε ζαριά, π.χ. 65. Δύο νέα ψηφία τη διορθώνουν."};

inline constexpr Message<std::size_t> which_record{
    "Type a game's number, from 1 to {}, or quit.",
    "Γράψτε τον αριθμό μιας παρτίδας, από 1 ως {}, ή quit."};
inline constexpr Message<std::size_t, std::size_t> turn_of{"Turn {} of {}.", "Κίνηση {} από {}."};
inline constexpr Phrase browsing_commands{
    "Enter or redo steps forward and undo steps back; start and end jump.\n"
    "A move, or play, goes on from here as a new game and leaves the file as it is.\n"
    "Also: board, moves, games, help, quit.",
    "Με Enter ή redo προχωράτε και με undo γυρίζετε· start: αρχή, end: τέλος.\n"
    "Με μια κίνηση ή με play συνεχίζετε από εδώ σε νέα παρτίδα. Το αρχείο δεν αλλάζει.\n"
    "Επίσης: board, moves, games, help, quit."};

}  // namespace tavli::text::plain
