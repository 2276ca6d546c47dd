#pragma once

#include <optional>
#include <string>
#include <vector>

#include <tavli/core/variant.hpp>

#include "text/message.hpp"
#include "tui/board/scene.hpp"
#include "tui/draw/canvas.hpp"
#include "tui/draw/theme.hpp"

namespace tavli::tui {

/// One rule, in words and as a diagram.
struct Lesson {
  std::string title;
  std::string words;
  Scene diagram;
};

/// All that the screens need to know of one game's board.
class BoardView {
 public:
  virtual ~BoardView() = default;

  virtual std::string game_name(text::Language language) const = 0;
  /// One line for someone who has never heard of the game.
  virtual std::string pitch(text::Language language) const = 0;

  /// The size of the largest board that fits, if any does.
  virtual std::optional<Size> fit(const State& state, Size room, const Theme& theme) const = 0;
  /// Draws in an area of a size that fit() gave, and makes every place clickable.
  virtual void draw(Canvas& canvas, Rect area, const Scene& scene, const Theme& theme) const = 0;
  /// Where a place of the side to move lies among the others, for the arrow keys.
  virtual Point locate(const State& state, Place place, Side near) const = 0;

  /// The dice that the steps so far have not used, larger first.
  virtual std::vector<int> dice_left(const State& state, const Turn& so_far) const = 0;

  /// A side's standing since the game's `start`, in a few words each, the most telling first.
  virtual std::vector<std::string> tallies(text::Language language, const State& start,
                                           const Scene& scene, Side side) const = 0;
  /// A turn with its roll, short enough for the list of moves.
  virtual std::string brief(const State& before, const Turn& turn) const = 0;
  /// What a capture takes or what a roll is called; empty if there is nothing to tell.
  virtual std::string detail(text::Language language, const State& before,
                             const Turn& turn) const = 0;

  virtual std::vector<Lesson> lessons(text::Language language, const Variant& variant) const = 0;
};

const BoardView& dama_view();
const BoardView& fevga_view();

}  // namespace tavli::tui
