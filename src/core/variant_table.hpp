#pragma once

#include <algorithm>
#include <array>
#include <deque>
#include <mutex>
#include <span>
#include <string>
#include <type_traits>
#include <vector>

#include "core/ascii.hpp"
#include "core/unicode.hpp"
#include "core/variant_list.hpp"

namespace tavli {

/// How one house rule is spelled, and which fields of a game's Rules it stands for.
template <class Rules>
struct RuleOption {
  std::string_view key;
  std::array<std::string_view, 3> names;  ///< Of its values; the last may be empty.
  std::size_t (*get)(const Rules&) = nullptr;
  void (*set)(Rules&, std::size_t) = nullptr;
  /// Where it has no effect it takes its first value, so that one game has one name.
  bool (*matters)(const Rules&) = [](const Rules&) { return true; };

  std::vector<std::string_view> values() const {
    return {names.begin(), std::ranges::find(names, std::string_view())};
  }
};

/// The option for an enum field whose values are named in their order.
template <class Rules, auto Field>
constexpr RuleOption<Rules> field_option(std::string_view key,
                                         std::array<std::string_view, 3> names) {
  return {key, names, [](const Rules& rules) { return static_cast<std::size_t>(rules.*Field); },
          [](Rules& rules, std::size_t value) {
            rules.*Field = static_cast<std::remove_cvref_t<decltype(rules.*Field)>>(value);
          }};
}

/// All the variants of one game: its named rule sets, and each mix once it has been asked for.
/// A GameVariant is made from its Rules, which have a `name`, and compare by value once
/// `unnamed()`.
template <class GameVariant, class Rules>
class VariantTable {
 public:
  VariantTable(std::span<const Rules> named, std::span<const RuleOption<Rules>> options)
      : named_rules_(named.begin(), named.end()), options_(options) {
    for (const Rules& rules : named) named_.push_back(&variants_.emplace_back(rules));
  }

  Variants named() const { return named_; }

  std::vector<HouseRule> house_rules(const Rules& rules) const {
    std::vector<HouseRule> list;
    for (const auto& option : options_) {
      if (!option.matters(rules)) continue;
      list.push_back({option.key, option.values(), option.names.at(option.get(rules))});
    }
    return list;
  }

  Result<const Variant*> changed(Rules rules, std::string_view changes) {
    for (const std::string_view change : words_of(changes, ",")) {
      if (auto refusal = apply(rules, change)) return *std::move(refusal);
    }
    for (const auto& option : options_) {
      if (!option.matters(rules)) option.set(rules, 0);
    }
    return &interned(rules.unnamed());
  }

 private:
  std::optional<Reason> apply(Rules& rules, std::string_view change) const {
    const std::size_t sign = change.find('=');
    const std::string_view key = trimmed(change.substr(0, sign));
    const std::string_view value = sign == change.npos ? "" : trimmed(change.substr(sign + 1));
    std::vector<std::string_view> keys;
    for (const auto& option : options_) {
      keys.push_back(option.key);
      if (option.key != key) continue;
      const std::vector<std::string_view> values = option.values();
      const auto found = std::ranges::find(values, value);
      if (found == values.end())
        return unknown_rules(UnknownRules::Part::value, value, key, values);
      option.set(rules, found - values.begin());
      return std::nullopt;
    }
    return unknown_rules(UnknownRules::Part::key, key, {}, keys);
  }

  const GameVariant& interned(Rules rules) {
    const std::scoped_lock lock(mutex_);
    for (const GameVariant& variant : variants_) {
      if (variant.rules().unnamed() == rules) return variant;
    }
    rules.name = mix_names_.emplace_back(spelling(rules));
    return variants_.emplace_back(rules);
  }

  /// The rule set that needs the fewest changes, the first of them on a tie, and those changes.
  std::string spelling(const Rules& rules) const {
    std::string best;
    std::size_t fewest = options_.size() + 1;
    for (Rules base : named_rules_) {
      std::string name(base.name);
      std::size_t changes = 0;
      for (const auto& option : options_) {
        const std::size_t value = option.get(rules);
        if (option.get(base) == value) continue;
        option.set(base, value);
        name.append(",").append(option.key).append("=").append(option.names.at(value));
        ++changes;
      }
      if (base.unnamed() != rules || changes >= fewest) continue;
      best = std::move(name);
      fewest = changes;
    }
    return best;
  }

  std::vector<Rules> named_rules_;
  std::span<const RuleOption<Rules>> options_;
  std::vector<const Variant*> named_;
  std::mutex mutex_;
  // A deque never moves what it holds.
  std::deque<GameVariant> variants_;
  std::deque<std::string> mix_names_;
};

}  // namespace tavli
