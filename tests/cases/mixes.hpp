#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include <tavli/core/variant.hpp>

namespace tavli::test {

/// The named variants, and then all that house rules can make of them, each once.
inline std::vector<const Variant*> every_mix(Variants named) {
  std::vector<const Variant*> all(named.begin(), named.end());
  for (std::size_t i = 0; i < all.size(); ++i) {
    for (const HouseRule& rule : all[i]->house_rules()) {
      for (const std::string_view value : rule.values) {
        const Variant* mix = *all[i]->with(std::string(rule.key).append("=").append(value));
        if (std::ranges::find(all, mix) == all.end()) all.push_back(mix);
      }
    }
  }
  return all;
}

inline std::string_view value_of(const Variant& variant, std::string_view key) {
  for (const HouseRule& rule : variant.house_rules()) {
    if (rule.key == key) return rule.value;
  }
  return {};
}

}  // namespace tavli::test
