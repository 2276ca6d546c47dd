#pragma once

#include <string>
#include <vector>

#include <tavli/record/collection.hpp>

#include "text/message.hpp"

namespace tavli::text::record {

/// "line 12, game 2, move 7... 19x28: " and the cause.
std::string explain(Language language, const tavli::record::Fault& fault);

/// A line for each thing that was passed over or guessed at in reading a game.
std::vector<std::string> warnings(Language language, const tavli::record::Replay& replay);
/// Says that these rules were assumed, as the file names none.
std::string assumed_rules(Language language, const Variant& variant);

inline constexpr Message<Words> rules_overridden{
    "The games were read under {}, as --rules asks. Without it, the file decides the rules.",
    "Οι παρτίδες διαβάστηκαν με τους κανόνες {}, όπως ζητά το --rules. Χωρίς αυτό, τους κανόνες "
    "τους ορίζει το αρχείο."};
inline constexpr Message<std::size_t, std::size_t> poor_fit{
    "{} of {} games break the assumed rules. Try --rules; or the file is of a game that Tavli does "
    "not play, such as pool checkers.",
    "{} από τις {} παρτίδες παραβαίνουν τους κανόνες που θεωρήθηκαν. Δοκιμάστε το --rules· αλλιώς "
    "το αρχείο είναι παιχνιδιού που το Tavli δεν παίζει, όπως η ντάμα pool."};

}  // namespace tavli::text::record
