#pragma once

#include <tavli/core/state.hpp>

#include "text/message.hpp"

namespace tavli::text {

/// Reads a turn that was typed under either layout.
Result<Turn> read_typed_turn(const State& state, std::string_view typed, std::optional<Roll> roll);

}  // namespace tavli::text

// What the keys do: a word for the footer, and a line for the help screen.
namespace tavli::text::keys {

inline constexpr Phrase flip{"flip", "γύρισμα"};
inline constexpr Phrase flip_help{"Flip the board", "Γύρισμα του ταμπλό"};
inline constexpr Phrase type{"type", "πληκτρολόγηση"};
inline constexpr Phrase type_help{"Type a move", "Πληκτρολόγηση κίνησης"};
inline constexpr Phrase menu{"menu", "μενού"};
inline constexpr Phrase menu_help{"Menu: resign, players, settings",
                                  "Μενού: εγκατάλειψη, ρυθμίσεις"};
inline constexpr Phrase study_menu_help{"Menu: all that can be done here",
                                        "Μενού: ό,τι γίνεται εδώ"};
inline constexpr Phrase language{"Ελληνικά", "English"};
inline constexpr Phrase language_help{"Greek or English", "Ελληνικά ή αγγλικά"};
inline constexpr Phrase help{"help", "βοήθεια"};
inline constexpr Phrase help_help{"Keys and rules", "Πλήκτρα και κανόνες"};
inline constexpr Phrase more{"more: PgDn", "κι άλλο: PgDn"};
inline constexpr Phrase quit{"quit", "έξοδος"};
inline constexpr Phrase quit_help{"Quit; the game is saved", "Έξοδος (η παρτίδα φυλάσσεται)"};

inline constexpr Phrase choose{"choose", "επιλογή"};
inline constexpr Phrase change{"change", "αλλαγή"};
inline constexpr Phrase withdraw{"no roll", "καμία"};
inline constexpr Phrase amend{"edit", "διόρθωση"};
inline constexpr Phrase confirm{"OK", "εντάξει"};
inline constexpr Phrase cancel{"cancel", "άκυρο"};
inline constexpr Phrase erase{"delete", "διαγραφή"};
inline constexpr Phrase back{"back", "πίσω"};
inline constexpr Phrase pick_up{"pick up", "σήκωμα"};
inline constexpr Phrase play{"play", "παίξιμο"};
inline constexpr Phrase play_die{"play die", "ζάρι"};
inline constexpr Phrase take_back{"take back", "πίσω"};
inline constexpr Phrase end_turn{"end turn", "τέλος"};
inline constexpr Phrase next_page{"next page", "επόμενη σελίδα"};
inline constexpr Phrase previous_page{"previous", "προηγούμενη"};
inline constexpr Phrase leave{"return", "επιστροφή"};
inline constexpr Phrase find{"Find:", "Εύρεση:"};
inline constexpr Phrase sort{"sort", "ταξινόμηση"};
inline constexpr Phrase details{"details", "λεπτομέρειες"};
inline constexpr Phrase turns{"turns", "κινήσεις"};
inline constexpr Phrase mistakes{"mistakes", "λάθη"};

/// A row of the help screen: the keys, and what they do.
struct Help {
  Phrase keys;
  Phrase does;
};

inline constexpr Phrase title{"Keys", "Πλήκτρα"};
inline constexpr Phrase title_of_play{"Keys in a game", "Πλήκτρα στην παρτίδα"};
inline constexpr Phrase rules_follow{"The rules are on the next pages: press →.",
                                     "Οι κανόνες είναι στις επόμενες σελίδες: πατήστε →."};
inline constexpr Help arrows{{"Arrows, Tab", "Βέλη, Tab"},
                             {"Go to a piece that can move, then to where it can go",
                              "Επιλογή πουλιού που παίζει, και ύστερα προορισμού"}};
inline constexpr Help enter{
    {"Enter", "Enter"}, {"Pick the piece up, and put it down", "Πιάνει το πούλι και το αφήνει"}};
inline constexpr Help enter_with_dice{
    {"Enter", "Enter"},
    {"Pick up and put down; play the last die and end the turn",
     "Πιάνει και αφήνει· παίζει το τελευταίο ζάρι και δίνει σειρά"}};
inline constexpr Help letters{
    {"c3d4, 3228", "c3d4, 3228"},
    {"Type a move, then press Enter", "Γράψτε μια κίνηση και πατήστε Enter"}};
inline constexpr Help digits{
    {"1 to 6, Space", "1 ως 6, Κενό"},
    {"Play that die or sum, or the larger die, from the cursor",
     "Παίζει το ζάρι, το άθροισμα ή το μεγαλύτερο ζάρι με το επιλεγμένο πούλι"}};
inline constexpr Help backspace{{"Backspace, Esc", "Backspace, Esc"},
                                {"Put the piece down, or take back a step",
                                 "Αφήνει το πούλι στη θέση του ή παίρνει πίσω ένα βήμα"}};
inline constexpr std::array<Help, 4> in_a_study{{
    {{"Arrows", "Βέλη"},
     {"Step through the game; in a review, ↑ and ↓ go to mistakes",
      "Κίνηση προς κίνηση· στην ανάλυση, τα ↑ ↓ πάνε στα λάθη"}},
    {{"Enter, mouse", "Enter, ποντίκι"},
     {"Play a move, as a variation if it is new", "Παίζει μια κίνηση, ως βαριάντα αν είναι νέα"}},
    {{"Tab, Esc, Del", "Tab, Esc, Del"},
     {"Enter a variation, leave it, or delete from this move on",
      "Μπαίνει σε βαριάντα, βγαίνει, ή διαγράφει από εδώ και πέρα"}},
    {{"Space", "Κενό"}, {"Play the computer's line", "Παίζει τη συνέχεια του υπολογιστή"}},
}};
inline constexpr std::array<Help, 3> in_the_editor{{
    {{"Tab", "Tab"}, {"Choose a piece", "Επιλογή πουλιού"}},
    {{"Enter, mouse", "Enter, ποντίκι"}, {"Put it on the board", "Το βάζει στο ταμπλό"}},
    {{"Del, Backspace", "Del, Backspace"}, {"Take a piece off", "Βγάζει ένα πούλι"}},
}};
inline constexpr Help mouse{{"Mouse", "Ποντίκι"},
                            {"Click or drag a piece; the last row's keys can be clicked too",
                             "Κλικ ή σύρσιμο στο πούλι, και κλικ στην τελευταία γραμμή"}};

}  // namespace tavli::text::keys
