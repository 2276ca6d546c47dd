#include "app/offers.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>

#include "app/help.hpp"
#include "core/variant_list.hpp"
#include "forms/setup.hpp"
#include "store/puzzles.hpp"

namespace tavli::app {
namespace {

template <class Words>
std::string spaced(const Words& words) {
  return fmt::format("{}", fmt::join(words, " "));
}

bool has_meaning(Option option, const Variant& variant) {
  if (option == Option::size) return variant.info().size.has_value();
  if (option == Option::roll || option == Option::rollout)
    return variant.info().chance != Chance::none;
  return true;
}

std::string values_for(const Command& command, const OptionRow& row, Variants variants) {
  if (row.option == Option::rules) return spaced(rules_names(variants));
  if (row.option == Option::white || row.option == Option::black)
    return "computer " + spaced(forms::computer_levels);
  if (row.option == Option::handicap) return "white:1 white:2 white:3 black:1 black:2 black:3";
  if (row.option == Option::clock) return spaced(clock_presets);
  if (row.option == Option::encoding) return "utf-8 windows-1250 windows-1251 windows-1253";
  if (row.option == Option::game) return std::string(command.other_word(row));
  if (constexpr std::uint64_t few = 5; row.range && row.range->most <= few) {
    std::vector<std::uint64_t> all(row.range->most + 1 - row.range->least);
    std::iota(all.begin(), all.end(), row.range->least);
    return spaced(all);
  }
  return spaced(row.choices());
}

/// `variants` are those that the command can still be about.
LinePlace place_at(const Command& command, std::string_view game, Variants variants) {
  LinePlace place{.pattern = fmt::format("{}:{}", command.name, game)};
  for (const Option option : command.options()) {
    const auto means = [option](const Variant* variant) { return has_meaning(option, *variant); };
    if (std::ranges::none_of(variants, means)) continue;
    place.options.push_back({&row_of(option), values_for(command, row_of(option), variants)});
  }
  return place;
}

/// The changes to `variant`. A rule that it leaves out can have an effect after another change.
std::string changes_to(const Variant& variant) {
  const std::vector<HouseRule> own = variant.house_rules();
  std::vector<std::string> changes;
  for (const HouseRule& rule : house_rules_of(game_of(variant))) {
    const auto found = std::ranges::find(own, rule.key, &HouseRule::key);
    const std::string_view in_force = found != own.end() ? found->value : rule.values.front();
    for (const std::string_view value : rule.values) {
      if (value != in_force) changes.push_back(fmt::format("{}={}", rule.key, value));
    }
  }
  return spaced(changes);
}

}  // namespace

std::vector<LinePlace> line_places() {
  std::vector<LinePlace> all;
  for (const Command& command : command_table()) {
    const GameEntry* own_game = find_game(command.own_game);
    all.push_back(place_at(command, command.takes_game() ? "" : "*",
                           own_game != nullptr ? own_game->variants() : all_variants()));
    all.back().takes_file = command.takes_files();
    if (!command.takes_game()) continue;
    all.back().operands = game_names(" ");
    for (const GameEntry& game : games()) {
      all.push_back(
          command.operand == Operand::game_or_file
              ? place_at(command, game.name, store::puzzle_sets(puzzle_book(), game.variants()))
              : place_at(command, game.name, game.variants()));
    }
  }
  return all;
}

std::vector<RuleChanges> rule_changes() {
  std::vector<RuleChanges> all;
  for (const std::string_view rules : rules_names(all_variants()))
    all.push_back({rules, changes_to(*find_variant(all_variants(), rules))});
  return all;
}

}  // namespace tavli::app
