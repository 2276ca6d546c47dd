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

struct Place {
  /// A glob for "COMMAND:OPERAND" as typed so far. An operand that is no game counts as "file".
  std::string pattern;
  std::vector<OptionOffer> options;
  std::string operands;
  bool takes_file = false;
};

/// Those with the narrower patterns come first.
std::vector<Place> places();

/// What may follow a rule set's name, each after a comma.
struct RuleChanges {
  std::string_view rules;
  std::string changes;
};
std::vector<RuleChanges> rule_changes();

}  // namespace tavli::app
