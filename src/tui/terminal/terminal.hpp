#pragma once

#include <chrono>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "tui/draw/canvas.hpp"
#include "tui/draw/theme.hpp"
#include "tui/input/decoder.hpp"

namespace tavli::tui {

/// The real terminal, taken over until this is destroyed. Only the main thread may use it.
class Terminal {
 public:
  /// Null if the terminal is unknown, or cannot move its cursor.
  static std::unique_ptr<Terminal> open();
  ~Terminal();
  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;

  Display display() const { return display_; }
  Size size() const;
  void show(const Canvas& canvas);

  /// Sleeps until something happens or the time is up, and returns what the players did, which may
  /// be nothing. Returns no list at all when the terminal has gone or the program must leave.
  std::optional<std::vector<Event>> wait(std::optional<std::chrono::milliseconds> limit);

 private:
  Terminal(Charset charset, int notices);

  std::optional<std::vector<Event>> read_input();
  short pair_for(Style style);

  Display display_;
  int notices_;
  Decoder decoder_;
  std::chrono::steady_clock::time_point last_input_;
  std::map<std::pair<short, short>, short> pairs_;
};

}  // namespace tavli::tui
