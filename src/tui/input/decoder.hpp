#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tui/input/event.hpp"

namespace tavli::tui {

/// Turns the bytes from a terminal into events. Curses is not used for this: it swallows keys
/// after one invalid byte, reorders quick mouse events, and knows nothing of pasting.
class Decoder {
 public:
  std::vector<Event> feed(std::string_view bytes);

  /// How long to wait for the rest of a sequence that has begun; nothing if none has.
  std::optional<std::chrono::milliseconds> patience() const;
  /// Gives up waiting. A lone escape byte turns out to be the Esc key.
  std::vector<Event> flush();

 private:
  // Each reads from the front of `input` and returns the bytes used, or 0 if more are needed.
  std::size_t read_character(std::string_view input);
  std::size_t read_escape(std::string_view input);
  std::size_t read_control_sequence(std::string_view input);
  std::size_t read_paste(std::string_view input);

  void add_mouse(int code, Point at, Button button);

  std::string pending_;
  std::optional<std::string> paste_;
  std::vector<Event> events_;
};

}  // namespace tavli::tui
