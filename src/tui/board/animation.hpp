#pragma once

#include <chrono>
#include <cstdint>
#include <deque>

#include "tui/board/scene.hpp"

namespace tavli::tui {

/// Shows what has already happened, a clip at a time. The game never waits for it.
class Animation {
 public:
  using Time = std::chrono::steady_clock::time_point;

  /// The steps of a turn, from the one with that index.
  void add_steps(const Played& played, std::size_t first);
  /// The dice tumbling before they settle.
  void add_throw(const StatePtr& state, std::optional<Roll> lands_on = {});
  /// A moment to look at the board, with that much of a turn played.
  void add_pause(const Played& so_far);

  void advance(Time now);
  void skip();
  bool is_running() const { return !clips_.empty(); }
  /// The picture of the moment, on the way to that position. It must be running.
  Scene scene(const State& goal) const;

 private:
  enum class Kind : std::uint8_t { step, tumble, pause };

  struct Clip {
    Kind kind{};
    Played so_far;
    Step step;
    std::chrono::milliseconds length{};
  };

  std::deque<Clip> clips_;
  std::optional<Time> started_;
  float progress_ = 0;
};

}  // namespace tavli::tui
