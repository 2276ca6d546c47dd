#pragma once

#include <algorithm>
#include <cstddef>

#include <tavli/core/game.hpp>
#include <tavli/record/record.hpp>

#include "record/tags.hpp"

namespace tavli::record {

/// The number of a game's turn. A game that the second side starts opens with a reply.
inline MoveNumber number_of_turn(const Game& game, const Variant& variant, std::size_t index) {
  if (game.state_at(0)->to_move() != starting_side(variant)) ++index;
  return {static_cast<int>(index / 2 + 1), index % 2 == 1};
}

/// The same, but a part of a game begins at its file's first number, which comments may cite.
inline MoveNumber number_on_show(const Game& game, const Variant& variant, std::size_t index) {
  MoveNumber number = number_of_turn(game, variant, index);
  if (const auto first = game.tree().next(NodeId::root))
    number.value += std::max(game.tree().node(*first).number.value_or(MoveNumber{}).value, 1) - 1;
  return number;
}

}  // namespace tavli::record
