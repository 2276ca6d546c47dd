#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include <tavli/core/variant.hpp>

#include "core/opponent.hpp"
#include "text/message.hpp"
#include "tui/board/board_view.hpp"

// The one place that chooses between the games.
namespace tavli::app {

struct GameEntry {
  std::string_view name;
  text::Phrase title;
  Variants (*variants)();
  std::uint64_t (*perft)(const State&, int depth);
  std::string (*describe_rules)(text::Language, std::string_view rules);
  std::string (*diagram)(text::Language, const State&);
  std::unique_ptr<Opponent> (*make_opponent)(const Variant&);
  const tui::BoardView& (*view)();
};

std::span<const GameEntry> games();
/// The game with that name, or null.
const GameEntry* find_game(std::string_view name);
std::string game_names(std::string_view separator);
const GameEntry& game_of(const Variant& variant);

/// The variants of every game, in the order of the games.
Variants all_variants();

}  // namespace tavli::app
