#include "text/reason.hpp"

#include <fmt/ranges.h>

#include <tavli/core/state.hpp>

#include "text/dama.hpp"
#include "text/fevga.hpp"
#include "text/record.hpp"

namespace tavli::text {
namespace {

constexpr Message<Words> fits_several{"That fits more than one move: {}.",
                                      "Αυτό ταιριάζει σε περισσότερες από μία κινήσεις: {}."};
constexpr Phrase refused_by_rules{"The rules do not allow that.", "Οι κανόνες δεν το επιτρέπουν."};

std::string list_readings(Language language, const Ambiguity& ambiguity) {
  return fits_several(language, fmt::format("{}", fmt::join(ambiguity.readings, ", ")));
}

}  // namespace

std::string explain(Language language, const Reason& reason) {
  if (const auto* why = reason.as<Ambiguity>()) return list_readings(language, *why);
  if (const auto* why = reason.as<tavli::dama::Refusal>()) return dama::explain(language, *why);
  if (const auto* why = reason.as<tavli::fevga::Refusal>()) return fevga::explain(language, *why);
  if (const auto* why = reason.as<tavli::record::Fault>()) return record::explain(language, *why);
  if (const auto* why = reason.as<store::Failure>()) return record::explain(language, *why);
  return refused_by_rules(language);
}

}  // namespace tavli::text
