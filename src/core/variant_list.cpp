#include "core/variant_list.hpp"

#include <algorithm>

namespace tavli {

std::vector<std::string_view> rules_names(Variants variants) {
  std::vector<std::string_view> names;
  for (const Variant* variant : variants) {
    const std::string_view name = variant->info().rules;
    if (std::ranges::find(names, name) == names.end()) names.push_back(name);
  }
  return names;
}

std::vector<int> board_sizes(Variants variants, std::string_view rules) {
  std::vector<int> sizes;
  for (const Variant* variant : variants) {
    const VariantInfo& info = variant->info();
    if (info.rules == rules && info.size) sizes.push_back(*info.size);
  }
  return sizes;
}

const Variant* find_variant(Variants variants, std::optional<std::string_view> rules,
                            std::optional<int> size) {
  for (const Variant* variant : variants) {
    const VariantInfo& info = variant->info();
    if ((!rules || info.rules == rules) && (!size || info.size == size)) return variant;
  }
  return nullptr;
}

}  // namespace tavli
