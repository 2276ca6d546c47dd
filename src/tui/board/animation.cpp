#include "tui/board/animation.hpp"

#include <array>

namespace tavli::tui {

using namespace std::chrono_literals;

void Animation::add_steps(const Played& played, std::size_t first) {
  Played so_far = played;
  for (std::size_t i = first; i < played.turn.steps.size(); ++i) {
    so_far.turn.steps.assign(played.turn.steps.begin(), played.turn.steps.begin() + i);
    clips_.push_back({Kind::step, so_far, played.turn.steps[i], 200ms});
  }
}

void Animation::add_throw(const StatePtr& state, std::optional<Roll> lands_on) {
  clips_.push_back({Kind::tumble, {state, {.roll = lands_on}}, {}, 280ms});
}

void Animation::add_pause(const Played& so_far) {
  clips_.push_back({Kind::pause, so_far, {}, 500ms});
}

void Animation::advance(Time now) {
  Time started = started_.value_or(now);
  while (is_running() && now - started >= clips_.front().length) {
    started += clips_.front().length;
    clips_.pop_front();
  }
  if (!is_running()) return skip();
  started_ = started;
  progress_ = std::chrono::duration<float>(now - started) / clips_.front().length;
}

void Animation::skip() { *this = {}; }

Scene Animation::scene(const State& goal) const {
  const Clip& clip = clips_.front();
  Scene scene{clip.so_far.before, clip.so_far.turn};
  scene.clicker = goal.to_move();
  if (clip.kind == Kind::step) {
    const float eased = progress_ * progress_ * (3 - 2 * progress_);
    scene.flight = Flight{clip.step, eased};
  }
  if (clip.kind == Kind::tumble) {
    constexpr std::array<Roll, 4> faces{{{5, 2}, {3, 1}, {6, 4}, {2, 1}}};
    const auto shown = static_cast<std::size_t>(progress_ * (faces.size() + 2));
    if (shown < faces.size() || !scene.so_far.roll)
      scene.so_far.roll = faces.at(shown % faces.size());
    scene.tumble = progress_;
  }
  return scene;
}

}  // namespace tavli::tui
