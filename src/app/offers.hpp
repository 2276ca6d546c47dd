#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "app/commands.hpp"

// What Tab offers at each place on a command line, in any shell. Lists are words between spaces.
namespace tavli::app {

struct OptionOffer {
  const OptionRow* row = nullptr;
  std::string values;
};

struct LinePlace {
  /// A glob for "COMMAND:GAME" as typed so far. Other words do not count, since a script cannot
  /// tell an operand from a variable, a redirection or the value of an abbreviated option.
  std::string pattern;
  std::vector<OptionOffer> options;
  std::string operands;
  bool takes_file = false;

  bool wants_command() const { return pattern.starts_with(':'); }
};

std::vector<LinePlace> line_places();

/// What may follow a rule set's name, each after a comma.
struct RuleChanges {
  std::string_view rules;
  std::string changes;
};
std::vector<RuleChanges> rule_changes();

}  // namespace tavli::app
