#pragma once

#include "text/message.hpp"

// The words that stand beside the two boards.
namespace tavli::text::boards {

inline constexpr Phrase dama{"Dama", "Ντάμα"};
inline constexpr Phrase dama_pitch{
    "Greek draughts: jump the other side's pieces until none is left.",
    "Η ελληνική ντάμα: φάτε τα πούλια του αντιπάλου ως το τελευταίο."};
inline constexpr Counted<> men{{"{} man", "{} πούλι"}, {"{} men", "{} πούλια"}};
inline constexpr Counted<> kings{{"{} king", "{} ντάμα"}, {"{} kings", "{} ντάμες"}};
inline constexpr Message<int> taken{"took {}", "έφαγε {}"};
inline constexpr Message<Words> takes{"takes {}", "τρώει {}"};

inline constexpr Phrase fevga{"Fevga", "Φεύγα"};
inline constexpr Phrase fevga_pitch{
    "The running game of tavli: race your checkers home with two dice.",
    "Το παιχνίδι του ταβλιού όπου τρέχετε τα πούλια σας ως το μάζεμα."};
inline constexpr Message<int> pips{"pips {}", "πιπς {}"};
inline constexpr Message<int> borne_off{"off {}", "έξω {}"};

}  // namespace tavli::text::boards
