#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include <tavli/core/variant.hpp>

#include "core/opponent.hpp"

// The games that the commands can name.
namespace tavli::app {

struct GameEntry {
  std::string_view name;
  Variants (*variants)();
  std::uint64_t (*perft)(const State&, int depth);
  std::unique_ptr<Opponent> (*make_opponent)(const Variant&);
};

std::span<const GameEntry> games();
/// The game with that name, or null.
const GameEntry* find_game(std::string_view name);
std::string game_names(std::string_view separator);
const GameEntry& game_of(const Variant& variant);

/// The variants of every game, in the order of the games.
Variants all_variants();
/// The text that store/puzzles.hpp reads.
std::string_view puzzle_book();

}  // namespace tavli::app
