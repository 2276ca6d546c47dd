#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>

#include <tavli/core/variant.hpp>

#include "core/opponent.hpp"

// The trainer's one place that chooses between the games.
namespace tavli::train {

struct PlayerKind {
  std::string_view game;
  std::string_view name;
  std::string_view summary;
  /// `weights` is the file that the player's description names, or empty.
  std::unique_ptr<Opponent> (*make)(const Variant&, const std::string& weights);
};

/// The variants of every game. No two games name a rule set alike.
Variants all_variants();
std::span<const PlayerKind> player_kinds();

}  // namespace tavli::train
