#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <tavli/core/variant.hpp>

namespace tavli {

/// Those of the same game.
std::vector<const Variant*> variants_like(const Variant& variant, Variants all);

/// The names of the rule sets in a list, each once.
std::vector<std::string_view> rules_names(Variants variants);

/// The board sizes that a rule set, or a mix of it, is played on. There are none if the game has
/// only one board.
std::vector<int> board_sizes(Variants variants, std::string_view rules);

/// The first variant that fits what is asked for, or null. read_rules says why there is none.
const Variant* find_variant(Variants variants, std::optional<std::string_view> rules,
                            std::optional<int> size = {});

/// "dama greek,king=anywhere 8x8".
std::string full_name(const VariantInfo& info);

/// The first variant that such a name fits, or null. The game and the size may be left out, and the
/// size may be one number.
const Variant* read_full_name(std::string_view name, Variants variants);

/// The reason for a wrong part of a rule set's name, with that part made safe to show.
Reason unknown_rules(UnknownRules::Part part, std::string_view text, std::string_view within,
                     const std::vector<std::string_view>& valid);

}  // namespace tavli
