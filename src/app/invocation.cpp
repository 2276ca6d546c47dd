#include "app/invocation.hpp"

#include <fmt/ranges.h>

#include <ostream>

#include "core/unicode.hpp"
#include "core/variant_list.hpp"
#include "text/cli.hpp"
#include "text/reason.hpp"

namespace tavli::app {

void Console::complain(std::string_view message) const {
  err << fmt::format("tavli: {}\n", message);
}

const Variant& Invocation::variant() const {
  const Variants variants = game->variants();
  check_rules(variants);
  const auto rules = arguments.text(Option::rules).value_or(variants.front()->info().rules);
  const auto size = arguments.number(Option::size);
  if (const Variant* found = find_variant(variants, rules, size)) return *found;

  const std::vector<int> sizes = board_sizes(variants, rules);
  if (sizes.empty()) throw not_for_game(Option::size);
  const std::string valid = fmt::format("{}", fmt::join(sizes, ", "));
  throw Failure(Exit::bad_call,
                text::cli::wrong_size(language, excerpt(rules), size.value_or(0), valid));
}

StatePtr Invocation::position(const Variant& variant, std::string_view text) const {
  const std::string keys = on_latin_keys(text);
  const auto state = variant.read_position(keys);
  if (state) return *state;
  std::string cause = text::explain(language, state.error());
  const VariantInfo& info = variant.info();
  const Variants variants = game_of(variant).variants();
  for (const int size : board_sizes(variants, info.rules)) {
    if (find_variant(variants, info.rules, size)->read_position(keys)) {
      cause += ' ' + text::cli::fits_size(language, size);
    }
  }
  throw Failure(Exit::bad_input, text::cli::bad_position(language, excerpt(text), cause));
}

std::optional<std::size_t> Invocation::game_index(std::size_t games) const {
  if (!arguments.has(Option::game)) return std::nullopt;
  const auto number = arguments.number<std::size_t>(Option::game);
  if (number && *number <= games) return *number - 1;
  throw bad_value(Option::game, text::cli::whole_numbers(language, 1, games));
}

Failure Invocation::bad_input(const Reason& reason) const {
  return {Exit::bad_input, text::explain(language, reason)};
}

void Invocation::check_rules(Variants variants) const {
  const auto rules = arguments.text(Option::rules);
  if (!rules) return;
  const auto found = read_rules(variants, *rules);
  if (found) return;
  const auto* const unknown = found.error().as<UnknownRules>();
  if (unknown != nullptr && unknown->part == UnknownRules::Part::rule_set &&
      unknown->text.find('=') == std::string::npos) {
    throw bad_value(Option::rules, fmt::format("{}", fmt::join(unknown->valid, ", ")));
  }
  throw Failure(Exit::bad_call, text::explain(language, found.error()));
}

Failure Invocation::bad_value(Option option, std::string_view valid) const {
  const std::string given = excerpt(arguments.text(option).value_or(""));
  return {Exit::bad_call, text::cli::bad_value(language, row_of(option).name, given, valid)};
}

Failure Invocation::missing(std::string_view part) const {
  const std::string command = "tavli " + arguments.operands.front();
  if (part.ends_with("...")) part.remove_suffix(3);  // The sentence has its own full stop.
  return {Exit::bad_call, text::cli::missing_part(language, command, part)};
}

std::string_view Invocation::file_rules() const {
  if (arguments.has(Option::rules)) check_rules(all_variants());
  return arguments.text(Option::rules).value_or("");
}

Failure Invocation::not_for_game(Option option) const {
  return {Exit::bad_call,
          text::cli::option_not_for_game(language, row_of(option).name, game->name)};
}

}  // namespace tavli::app
