#include "text/game_words.hpp"

#include <algorithm>
#include <stdexcept>

#include "core/ascii.hpp"
#include "text/refusals.hpp"

namespace tavli::text {
namespace {

constexpr Message<Words> with_house_rules{"{} + house rules", "{} + αλλαγές"};
constexpr Message<Words> changed_from{"The {} rules, with changes.",
                                      "Οι κανόνες «{}», με αλλαγές."};

}  // namespace

std::string GameWords::rules_name(Language language, const Variant& variant) const {
  const std::string name = term(variant.info().rule_set()).title(language);
  return variant.info().is_mix() ? with_house_rules(language, name) : name;
}

std::string GameWords::rules_summary(Language language, const Variant& variant) const {
  const VariantInfo& info = variant.info();
  const Term& rule_set = term(info.rule_set());
  if (!info.is_mix()) return rule_set.sentence(language);
  std::string words = changed_from(language, rule_set.title(language));
  for (const std::string_view change : words_of(info.rules.substr(info.rule_set().size()), ",")) {
    const std::string key = house_rule_title(language, change.substr(0, change.find('=')));
    words += fmt::format(" {}: {}.", key, term(change).title(language));
  }
  return words;
}

std::string GameWords::house_rule_title(Language language, std::string_view key) const {
  return term(fmt::format("{}=", key)).title(language);
}

std::string GameWords::house_rule_sentence(Language language, const Variant& variant,
                                           std::string_view key) const {
  return value_term(variant, key).sentence(language);
}

RulePage GameWords::house_rule_page(Language language, const Variant& variant,
                                    std::string_view key) const {
  const Term& value = value_term(variant, key);
  return {value.title(language), value.sentence(language), house_rule_diagram(variant, key)};
}

const Term& GameWords::term(std::string_view id) const {
  const std::span<const Term> all = terms();
  const auto found = std::ranges::find(all, id, &Term::id);
  if (found == all.end()) throw std::out_of_range(fmt::format("no words for {}", id));
  return *found;
}

const Term& GameWords::value_term(const Variant& variant, std::string_view key) const {
  const std::vector<HouseRule> rules = variant.house_rules();
  const auto rule = std::ranges::find(rules, key, &HouseRule::key);
  if (rule == rules.end()) throw std::out_of_range(fmt::format("no house rule {}", key));
  return term(fmt::format("{}={}", key, rule->value));
}

std::string GameWords::refusal(Language language, const State& /*before*/, const Reason& reason,
                               Numbering /*numbering*/) const {
  return explain_refusal(language, reason);
}

const GameWords& words_for(const Variant& variant) {
  return variant.info().game == "dama" ? dama_words() : fevga_words();
}

}  // namespace tavli::text
