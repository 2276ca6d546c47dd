#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/turn_builder.hpp"

namespace tavli::tui {

/// A turn with the state that it is played from.
struct Played {
  StatePtr before;
  Turn turn;
};

/// A piece on its way.
struct Flight {
  Step step;
  float progress = 0;
};

/// All that a picture of the board shows. Places are those of the side to move.
struct Scene {
  StatePtr state;
  Turn so_far;  ///< The roll in hand, and the steps already made with it.
  std::optional<Flight> flight;
  Side near = Side::white;  ///< Who sits at the bottom of the screen.
  std::optional<Played> last;

  std::vector<Place> movable;
  std::optional<Place> cursor;  ///< The piece that keys act on.
  std::vector<Place> targets;   ///< Where it can go, once it has been picked up.
  Route route;                  ///< The way to the chosen target.
  Route hint;
  Route played;  ///< In a review, the steps that were in fact made from here.
  std::string typed;
};

}  // namespace tavli::tui
