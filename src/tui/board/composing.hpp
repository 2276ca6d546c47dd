#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>
#include <string>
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

/// A move that is shown as an arrow.
struct ShownMove {
  Route route;
  Cue cue{};
  std::string rank;  ///< Among the lines of an analysis, if there are several.
};

/// The faintest come first, to lie under the rest.
inline std::vector<ShownMove> moves_shown(const Scene& scene) {
  std::vector<ShownMove> moves{{scene.preview, Cue::preview}};
  for (std::size_t i = scene.lines.size(); i-- > 0;) {
    moves.push_back({scene.lines[i], i == 0 && scene.hint.empty() ? Cue::hint : Cue::line,
                     scene.lines.size() > 1 ? std::to_string(i + 1) : ""});
  }
  const auto is_played = [&scene](const ShownMove& move) { return move.route == scene.played; };
  moves.push_back({scene.hint, Cue::hint});
  if (std::ranges::none_of(moves, is_played))
    moves.insert(moves.end() - 1, {scene.played, Cue::played});
  std::erase_if(moves, [](const ShownMove& move) { return move.route.empty(); });
  return moves;
}

/// Whether the piece on that place is flying, or being dragged.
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
