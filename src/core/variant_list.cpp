#include "core/variant_list.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/ascii.hpp"
#include "core/unicode.hpp"

namespace tavli {
namespace {

/// Without the spaces that people put round the signs of a mix of house rules.
std::string closed_up(std::string_view name) {
  if (name.find('=') == name.npos) return std::string(name);
  std::string text;
  for (const std::string_view word : words_of(name)) {
    const bool joins = text.ends_with(',') || text.ends_with('=') || word.find_first_of(",=") == 0;
    text.append(joins ? "" : " ").append(word);
  }
  return text;
}

}  // namespace

std::vector<const Variant*> variants_like(const Variant& variant, Variants all) {
  std::vector<const Variant*> same_game;
  std::ranges::copy_if(all, std::back_inserter(same_game), [&variant](const Variant* each) {
    return each->info().game == variant.info().game;
  });
  return same_game;
}

std::vector<std::string_view> rules_names(Variants variants) {
  std::vector<std::string_view> names;
  for (const Variant* variant : variants) {
    const std::string_view name = variant->info().rules;
    if (std::ranges::find(names, name) == names.end()) names.push_back(name);
  }
  return names;
}

std::vector<int> board_sizes(Variants variants, std::string_view rules) {
  const std::string_view name = trimmed(rules.substr(0, rules.find(',')));
  std::vector<int> sizes;
  for (const Variant* variant : variants) {
    const VariantInfo& info = variant->info();
    if (info.rules == name && info.size) sizes.push_back(*info.size);
  }
  return sizes;
}

Result<const Variant*> read_rules(Variants variants, std::string_view rules,
                                  std::optional<int> size) {
  const std::size_t comma = std::min(rules.find(','), rules.size());
  const std::string_view name = trimmed(rules.substr(0, comma));
  UnknownRules other_sizes{.part = UnknownRules::Part::size};
  for (const Variant* variant : variants) {
    const VariantInfo& info = variant->info();
    if (size && info.size != size) {
      if (info.rules != name) continue;
      other_sizes.text = std::to_string(*size);
      other_sizes.within = name;
      if (info.size) other_sizes.valid.push_back(std::to_string(*info.size));
    } else if (info.rules == rules) {
      return variant;
    } else if (info.rules == name) {
      return variant->with(rules.substr(comma));
    }
  }
  if (!other_sizes.within.empty()) return Reason::of(std::move(other_sizes));
  return unknown_rules(UnknownRules::Part::rule_set, name, {}, rules_names(variants));
}

const Variant* find_variant(Variants variants, std::optional<std::string_view> rules,
                            std::optional<int> size) {
  if (rules) {
    const auto found = read_rules(variants, *rules, size);
    return found ? *found : nullptr;
  }
  for (const Variant* variant : variants) {
    if (!size || variant->info().size == size) return variant;
  }
  return nullptr;
}

std::string full_name(const VariantInfo& info) {
  const std::string board = info.size ? fmt::format(" {0}x{0}", *info.size) : "";
  return fmt::format("{} {}{}", info.game, info.rules, board);
}

const Variant* read_full_name(std::string_view name, Variants variants) {
  const std::string lower = lower_case(closed_up(name));
  std::vector<std::string_view> given = words_of(lower, " /");
  std::erase_if(given, [](auto word) {
    return word == "american" || word == "draughts" || word == "checkers";
  });
  std::string_view changes;
  for (std::string_view& word : given) {
    const std::size_t comma = word.find(',');
    if (comma == std::string_view::npos) continue;
    changes = word.substr(comma + 1);
    word = word.substr(0, comma);
  }
  for (const Variant* variant : variants) {
    if (std::ranges::count(given, variant->info().rule_set()) == 0) continue;
    const std::optional<int> size = variant->info().size;
    const std::string own_name =
        full_name(variant->info()) + (size ? fmt::format(" {}", *size) : "");
    const auto own = words_of(own_name, " ,");
    const auto is_own = [&own](auto word) { return std::ranges::count(own, word) > 0; };
    if (!std::ranges::all_of(given, is_own)) continue;
    if (changes.empty()) return variant;
    const auto mix = variant->with(changes);
    return mix ? *mix : nullptr;
  }
  return nullptr;
}

Reason unknown_rules(UnknownRules::Part part, std::string_view text, std::string_view within,
                     const std::vector<std::string_view>& valid) {
  constexpr std::size_t most_shown = 40;
  return Reason::of(UnknownRules{part, plain_text(text.substr(0, most_shown)), std::string(within),
                                 std::vector<std::string>(valid.begin(), valid.end())});
}

StatePtr Variant::handicap_start(std::optional<Side> first, Handicap /*handicap*/) const {
  return start(first);
}

std::vector<HouseRule> Variant::house_rules() const { return {}; }

Result<const Variant*> Variant::with(std::string_view changes) const {
  if (changes.empty()) return this;
  return unknown_rules(UnknownRules::Part::key, changes, {}, {});
}

}  // namespace tavli
