#pragma once

#include "text/message.hpp"

// The words that stand beside the two boards.
namespace tavli::text::boards {

inline constexpr Phrase dama{"Dama", "Ντάμα"};
inline constexpr Counted<> men{{"{} man", "{} πούλι"}, {"{} men", "{} πούλια"}};
inline constexpr Counted<> kings{{"{} king", "{} ντάμα"}, {"{} kings", "{} ντάμες"}};
inline constexpr Message<int> taken{"took {}", "έφαγε {}"};
inline constexpr Message<Words> takes{"takes {}", "τρώει {}"};

inline constexpr Phrase fevga{"Fevga", "Φεύγα"};
inline constexpr Message<int> pips{"pips {}", "βήματα {}"};
inline constexpr Message<int> borne_off{"off {}", "έξω {}"};

}  // namespace tavli::text::boards
