#pragma once

#include <algorithm>
#include <optional>

#include "tui/gestures.hpp"
#include "tui/parts/context.hpp"

namespace tavli::tui {

inline std::optional<Time> earlier(std::optional<Time> one, std::optional<Time> other) {
  if (!one || !other) return one ? one : other;
  return std::min(*one, *other);
}

/// Brings events to the top screen. It turns clicks and letters into what they stand for, and
/// carries out the commands that work everywhere. With no screen open, it opens the
/// context's destination.
class Shell {
 public:
  explicit Shell(Context& context) : context_(context) {}

  void handle(const Event& event);
  const Canvas& draw(Size size);
  bool is_moving() { return top().is_moving(); }
  std::optional<Time> wake_at() { return earlier(top().wake_at(), next_save_try_); }

 private:
  Screen& top();
  std::optional<Event> meaning_of(const Event& event);
  void deliver(const Event& event);
  void keep_trying_to_save();

  Context& context_;
  Canvas shown_{{}};
  Gestures gestures_;
  std::optional<Time> next_save_try_;
  Room room_ = Room::enough;  ///< For the top screen, as it was last drawn.
};

}  // namespace tavli::tui
