#include "train/call.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "core/variant_list.hpp"

namespace tavli::train {

Call::Call(std::span<const Parameter> parameters, std::span<const std::string> words,
           std::ostream& results, std::ostream& progress)
    : out_(results), err_(progress) {
  std::vector<std::string> known;
  for (const Parameter& parameter : parameters) {
    known.push_back(fmt::format("--{}", parameter.name));
    if (!parameter.usual.empty()) values_.emplace(parameter.name, parameter.usual);
  }
  for (std::size_t at = 0; at < words.size(); at += 2) {
    if (std::ranges::count(known, words[at]) == 0) {
      throw BadCall(fmt::format("There is no option '{}'. The options are: {}.", words[at],
                                fmt::join(known, ", ")));
    }
    if (at + 1 == words.size()) throw BadCall(words[at] + " needs a value.");
    values_[words[at].substr(2)] = words[at + 1];
  }
}

const std::string& Call::text(std::string_view name) const {
  const auto found = values_.find(name);
  if (found == values_.end()) throw BadCall(fmt::format("--{} is needed.", name));
  return found->second;
}

double Call::real(std::string_view name) const {
  const char* const start = text(name).c_str();
  char* stop = nullptr;
  const double value = std::strtod(start, &stop);
  if (stop == start || *stop != '\0' || !std::isfinite(value)) refuse(name, "a number");
  return value;
}

const Variant& Call::variant(Variants variants) const {
  const std::string_view rules = has("rules") ? text("rules") : variants.front()->info().rules;
  if (find_variant(variants, rules) == nullptr) {
    refuse("rules", fmt::format("one of {}", fmt::join(rules_names(variants), ", ")));
  }
  const auto size = has("size") ? std::optional(number("size")) : std::nullopt;
  const Variant* found = find_variant(variants, rules, size);
  if (found == nullptr) refuse("size", fmt::format("a size that {} is played on", rules));
  return *found;
}

void Call::refuse(std::string_view name, std::string_view valid) const {
  throw BadCall(fmt::format("--{} must be {}, not '{}'.", name, valid, text(name)));
}

}  // namespace tavli::train
