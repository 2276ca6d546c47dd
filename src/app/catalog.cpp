#include "app/catalog.hpp"

#include <array>
#include <vector>

#include <tavli/dama/dama.hpp>
#include <tavli/fevga/fevga.hpp>

#include "app/options.hpp"
#include "computer/dama/opponent.hpp"
#include "computer/fevga/opponent.hpp"
#include "store/disk.hpp"

namespace tavli::computer::embedded {
std::string_view puzzles();
}  // namespace tavli::computer::embedded

namespace tavli::app {
namespace {

std::unique_ptr<Opponent> make_dama_opponent(const Variant& variant) {
  return computer::dama::make_caching_opponent(variant, store::cache_folder());
}

constexpr std::array catalog{
    GameEntry{"dama", dama::variants, dama::perft, make_dama_opponent},
    GameEntry{"fevga", fevga::variants, fevga::perft, computer::fevga::make_opponent},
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

std::string_view puzzle_book() { return computer::embedded::puzzles(); }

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
