#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>
#include <vector>

#include "tui/art/tableau.hpp"
#include "tui/board/scene.hpp"

// What both games' views need to turn a scene into a tableau.
namespace tavli::tui {

/// The cells needed for that width and height.
inline Size whole_cells(float width, float height) {
  constexpr float rounding_error = 1e-3F;
  return {static_cast<int>(std::ceil(width - rounding_error)),
          static_cast<int>(std::ceil(height - rounding_error))};
}

/// Only pixels may stand between cells.
inline Box centred_in(Rect area, float width, float height, bool is_pixels) {
  if (!is_pixels) return Box::of(area.centred(whole_cells(width, height)));
  const Spot middle = middle_of(Box::of(area));
  return {middle.x - width / 2, middle.y - height / 2, width, height};
}

/// The cells whose middles are in the box.
inline Rect cells_of(Box box) {
  const Rect start = box.rounded();
  const Rect end = Box{box.x + box.width, box.y + box.height}.rounded();
  return {start.x, start.y, end.x - start.x, end.y - start.y};
}

/// Every move that is shown as an arrow, the faintest first.
inline std::vector<std::pair<Route, Cue>> arrows_of(const Scene& scene) {
  std::vector<std::pair<Route, Cue>> arrows;
  for (const Route& line : scene.lines) arrows.emplace(arrows.begin(), line, Cue::line);
  if (scene.played != scene.hint) arrows.emplace_back(scene.played, Cue::played);
  arrows.emplace_back(scene.hint, Cue::hint);
  std::erase_if(arrows, [](const auto& arrow) { return arrow.first.empty(); });
  return arrows;
}

/// Whether the mover's piece on that place is flying, or being dragged.
inline bool is_in_hand(const Scene& scene, Place place) {
  return scene.flight ? scene.flight->step.from == place : scene.drag && scene.drag->from == place;
}

/// That piece where it now is: on its way to `landing(place)`, or under the pointer.
template <class Landing>
art::Piece carried(art::Piece piece, const Scene& scene, Box frame, Landing landing) {
  Spot middle = middle_of(piece.box);
  if (scene.flight) {
    const auto [step, progress] = *scene.flight;
    const Spot end = middle_of(landing(step.to));
    middle = {std::lerp(middle.x, end.x, progress), std::lerp(middle.y, end.y, progress)};
    piece.lift = 0.01F + std::sin(progress * std::numbers::pi_v<float>);
  } else {
    middle = scene.drag->at;
    piece.lift = 1;
  }
  Box& box = piece.box;
  box.x = std::clamp(middle.x - box.width / 2, frame.x, frame.x + frame.width - box.width);
  box.y = std::clamp(middle.y - box.height / 2, frame.y, frame.y + frame.height - box.height);
  piece.cue.reset();
  piece.count = 0;
  return piece;
}

}  // namespace tavli::tui
