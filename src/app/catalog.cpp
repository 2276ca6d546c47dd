#include "app/catalog.hpp"

#include <array>
#include <vector>

#include <tavli/dama/dama.hpp>
#include <tavli/fevga/fevga.hpp>

#include "app/names.hpp"
#include "computer/dama/opponent.hpp"
#include "computer/fevga/opponent.hpp"
#include "text/boards.hpp"
#include "text/dama.hpp"
#include "text/diagram.hpp"
#include "text/fevga.hpp"

namespace tavli::app {
namespace {

constexpr std::array catalog{
    GameEntry{
        .name = "dama",
        .title = text::boards::dama,
        .variants = dama::variants,
        .perft = dama::perft,
        .describe_rules = text::dama::describe_rules,
        .diagram = text::dama::diagram,
        .make_opponent = computer::dama::make_opponent,
        .view = tui::dama_view,
    },
    GameEntry{
        .name = "fevga",
        .title = text::boards::fevga,
        .variants = fevga::variants,
        .perft = fevga::perft,
        .describe_rules = text::fevga::describe_rules,
        .diagram = text::fevga::diagram,
        .make_opponent = computer::fevga::make_opponent,
        .view = tui::fevga_view,
    },
};

}  // namespace

std::span<const GameEntry> games() { return catalog; }

const GameEntry* find_game(std::string_view name) {
  for (const GameEntry& game : catalog) {
    if (game.name == name) return &game;
  }
  return nullptr;
}

std::string game_names(std::string_view separator) {
  return names_in(catalog, &GameEntry::name, separator);
}

const GameEntry& game_of(const Variant& variant) { return *find_game(variant.info().game); }

Variants all_variants() {
  static const auto all = [] {
    std::vector<const Variant*> variants;
    for (const GameEntry& game : catalog) {
      for (const Variant* variant : game.variants()) variants.push_back(variant);
    }
    return variants;
  }();
  return all;
}

}  // namespace tavli::app
