#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/turn_builder.hpp"
#include "tui/geometry/geometry.hpp"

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

/// A piece under the pointer.
struct Drag {
  Place from{};
  Spot at;  ///< In cells of the screen.
};

/// All that a picture of the board shows. Places are those of the side to move.
struct Scene {
  StatePtr state;
  Turn so_far;  ///< The roll in hand, and the steps already made with it.
  std::optional<Flight> flight;
  Side near = Side::white;  ///< Who sits at the bottom of the screen.
  std::optional<Played> last;

  std::vector<Place> movable;
  std::optional<Place> cursor;  ///< The place that keys act on, which may be empty.
  std::vector<Place> targets;   ///< Where it can go, once it has been picked up.
  Route route;                  ///< The way to the chosen target.
  Route hint;
  Route played;  ///< In a review, the steps that were in fact made from here.
  std::string typed;

  StatePtr start;               ///< The game's first position, which tells what has been captured.
  std::optional<Side> numbers;  ///< Whose numbers Fevga's points carry, if not the mover's.
  std::vector<Route> lines;     ///< The moves of an analysis, best first. Several get their ranks.
  Route preview;                ///< The steps that one more key would make.
  std::optional<Drag> drag;
  std::optional<Side> clicker;  ///< Whose a click is, if not the mover's.
  std::optional<float> tumble;  ///< How far the dice have rolled, from 0 to 1.
};

}  // namespace tavli::tui
