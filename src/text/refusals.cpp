#include "text/refusals.hpp"

#include <fmt/ranges.h>

#include <tavli/describe.hpp>

#include "text/record.hpp"

namespace tavli::text {
namespace {

constexpr Message<Words> fits_several{"That fits more than one move: {}.",
                                      "Αυτό ταιριάζει σε περισσότερες από μία κινήσεις: {}."};
constexpr Phrase refused_by_rules{"The rules do not allow that.", "Οι κανόνες δεν το επιτρέπουν."};
constexpr Message<Words, Words> no_such_rule_set{"There is no rule set \"{}\". Choose {}.",
                                                 "Δεν υπάρχουν κανόνες «{}». Διαλέξτε {}."};
constexpr Phrase house_rule_follows{
    "House rules follow a rule set and a comma, as in greek,king=step or head,double=off.",
    "Οι κανόνες της παρέας γράφονται μετά από κόμμα, π.χ. greek,king=step ή head,double=off."};
constexpr Message<Words, Words> no_such_key{
    "There is no house rule \"{}\". The house rules are {}.",
    "Δεν υπάρχει κανόνας «{}» για να αλλάξει. Υπάρχουν οι {}."};
constexpr Message<Words, Words, Words> no_such_value{"The house rule {} is {}, not \"{}\".",
                                                     "Ο κανόνας {} παίρνει {}, όχι «{}»."};
constexpr Message<Words, Words, Words> no_such_size{"{} is played on size {}, not {}.",
                                                    "Το {} παίζεται σε μέγεθος {}, όχι {}."};
constexpr Message<Words> no_sizes{"{} has only one board.", "Το {} έχει μόνο ένα ταμπλό."};

std::string list_readings(Language language, const Ambiguity& ambiguity) {
  return fits_several(language, fmt::format("{}", fmt::join(ambiguity.readings, ", ")));
}

std::string list_valid(Language language, const UnknownRules& unknown) {
  const auto& [part, text, within, valid] = unknown;
  const std::string choices = listed(language, valid, or_word);
  const bool is_for_rule_set =
      part == UnknownRules::Part::rule_set || part == UnknownRules::Part::size;
  if (is_for_rule_set && text.find('=') != text.npos) return house_rule_follows(language);
  switch (part) {
    case UnknownRules::Part::rule_set: return no_such_rule_set(language, text, choices);
    case UnknownRules::Part::key: return no_such_key(language, text, listed(language, valid));
    case UnknownRules::Part::value: return no_such_value(language, within, choices, text);
    case UnknownRules::Part::size: break;
  }
  return valid.empty() ? no_sizes(language, within) : no_such_size(language, within, choices, text);
}

}  // namespace

std::string explain_refusal(Language language, const Reason& reason) {
  if (const auto* why = reason.as<Ambiguity>()) return list_readings(language, *why);
  if (const auto* why = reason.as<UnknownRules>()) return list_valid(language, *why);
  if (const auto* why = reason.as<tavli::dama::Refusal>()) return dama::explain(language, *why);
  if (const auto* why = reason.as<tavli::fevga::Refusal>()) return fevga::explain(language, *why);
  if (const auto* why = reason.as<tavli::record::Fault>()) return record::explain(language, *why);
  return refused_by_rules(language);
}

}  // namespace tavli::text

std::string tavli::describe(const Reason& reason) {
  return text::explain_refusal(text::Language::english, reason);
}
