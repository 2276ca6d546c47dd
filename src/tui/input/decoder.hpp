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
  /// The sequences fed so far that no key sends, without their escape bytes. They are never events.
  std::vector<std::string> take_replies();

  /// The size of a cell, in the units in which the mouse is reported.
  void set_mouse_cell(Size cell) { mouse_cell_ = cell; }

  /// How long to wait for the rest of a sequence that has begun; nothing if none has.
  std::optional<std::chrono::milliseconds> patience() const;
  /// Gives up waiting. A lone escape byte turns out to be the Esc key.
  std::vector<Event> flush();

 private:
  // Each reads from the front of `input` and returns the bytes used, or 0 if more are needed.
  std::size_t read_character(std::string_view input);
  std::size_t read_escape(std::string_view input);
  std::size_t read_control_sequence(std::string_view input);
  std::size_t read_control_string(std::string_view input);
  std::size_t read_paste(std::string_view input);

  void add_mouse(int code, Point at, Button button);

  Size mouse_cell_{1, 1};
  std::string pending_;
  /// The beginning that was last given up on, in case its rest follows after all.
  std::string abandoned_;
  std::optional<std::string> paste_;
  std::vector<Event> events_;
  std::vector<std::string> replies_;
};

/// The numbers in text such as "0;12;7". One that is missing or too large is 0.
std::vector<int> parameters_of(std::string_view text);

}  // namespace tavli::tui
