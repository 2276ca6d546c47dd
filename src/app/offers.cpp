#include "app/offers.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>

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
Place place_at(const Command& command, std::string_view operand, Variants variants) {
  Place place{.pattern = fmt::format("{}:{}", command.name, operand)};
  for (const Option option : command.options()) {
    const auto means = [option](const Variant* variant) { return has_meaning(option, *variant); };
    if (std::ranges::none_of(variants, means)) continue;
    place.options.push_back({&row_of(option), values_for(command, row_of(option), variants)});
  }
  return place;
}

/// The variants that a command is for, unless a file names them.
std::vector<const Variant*> variants_for(const Command& command, const GameEntry* game) {
  const Variants all = game != nullptr ? game->variants() : all_variants();
  if (command.operand == Operand::game_or_file) return store::puzzle_sets(puzzle_book(), all);
  return {all.begin(), all.end()};
}

void add_places(std::vector<Place>& places, const Command& command) {
  places.push_back(place_at(command, command.operand == Operand::files ? "*" : "",
                            variants_for(command, find_game(command.own_game))));
  places.back().takes_file = command.takes_files();
  if (command.operand == Operand::game || command.operand == Operand::game_or_file) {
    places.back().operands = game_names(" ");
    for (const GameEntry& game : games())
      places.push_back(place_at(command, game.name, variants_for(command, &game)));
  }
  if (command.operand == Operand::file) places.push_back(place_at(command, "*", all_variants()));
  if (command.operand == Operand::game_or_file) {
    places.push_back(place_at(command, "file", all_variants()));
    std::erase_if(places.back().options, [](const OptionOffer& offer) {
      return std::ranges::count(own_puzzles_options, offer.row->option) > 0;
    });
  }
}

}  // namespace

std::vector<Place> places() {
  std::vector<Place> all;
  for (const Command& command : command_table()) add_places(all, command);
  return all;
}

std::vector<RuleChanges> rule_changes() {
  std::vector<RuleChanges> all;
  for (const std::string_view rules : rules_names(all_variants())) {
    std::vector<std::string> changes;
    for (const HouseRule& rule : find_variant(all_variants(), rules)->house_rules()) {
      for (const std::string_view value : rule.values) {
        if (value != rule.value) changes.push_back(fmt::format("{}={}", rule.key, value));
      }
    }
    all.push_back({rules, spaced(changes)});
  }
  return all;
}

}  // namespace tavli::app
