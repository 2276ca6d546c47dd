#pragma once

#include <optional>

#include "control/session.hpp"
#include "tui/draw/canvas.hpp"
#include "tui/input/event.hpp"
#include "tui/parts/screen.hpp"

namespace tavli::tui {

/// Turns what the mouse does into what the hand meant, by what is on show under it.
class Gestures {
 public:
  std::optional<Event> meaning_of(Mouse mouse, const Canvas& shown, control::Time now);
  /// A key or a new press cuts a drag short. Gives what puts its piece back, if it was lifted.
  std::optional<Event> interrupt(const Event& event);
  /// The last press brought another screen, which the rest of a double click must not answer.
  void note_new(const Screen& screen);

 private:
  struct Drag {
    Place from{};
    Spot start;
    bool has_moved = false;
  };

  struct Press {
    Point at;
    control::Time time;
    std::optional<Event> meaning;
    std::optional<Duration> deaf_for;  ///< If the rest of a double click must do nothing.
  };

  std::optional<Event> press(Point at, Spot pointer, const Canvas& shown, control::Time now);
  std::optional<Event> carry(Spot pointer);
  std::optional<Event> release(Spot pointer, const Canvas& shown);

  std::optional<Drag> drag_;
  std::optional<Press> last_press_;
};

}  // namespace tavli::tui
