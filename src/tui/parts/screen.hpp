#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "control/autosaved.hpp"
#include "control/session.hpp"
#include "tui/draw/canvas.hpp"
#include "tui/input/event.hpp"
#include "tui/parts/footer.hpp"

namespace tavli::tui {

using control::Action;
using control::Time;

/// Which keys help should list.
enum class KeySet : std::uint8_t { play, study, editor, exercise, retry };

/// Takes events and draws on a canvas. Only the top screen gets events, and a Tick after each. It
/// gets Suspended when another covers it or its board has no room, and Continued when that ends.
class Screen {
 public:
  virtual ~Screen() = default;

  virtual void handle(const Event& event) = 0;
  /// The wheel is easily brushed and comes in bursts. So it only scrolls, and stops at the ends.
  virtual void turn_wheel(Wheel /*wheel*/) {}
  /// Leaves the footer to the shell, which draws only the top screen's.
  [[nodiscard]] virtual Footer draw(Canvas& canvas) const = 0;

  /// While text is being typed, no letter is a command.
  virtual bool is_typing() const { return false; }
  /// Whether the screen below shows around this one.
  virtual bool is_dialog() const { return false; }
  /// Whether the picture changes from frame to frame.
  virtual bool is_moving() const { return false; }
  /// When it next needs a Tick. Without one, the program sleeps until an event.
  virtual std::optional<Time> wake_at() const { return std::nullopt; }
  /// The rules that help should explain.
  virtual const Variant* subject() const { return nullptr; }
  virtual KeySet keys() const { return KeySet::play; }
  /// What it saves by itself, if anything.
  virtual control::Autosaved* work() { return nullptr; }
};

using ScreenPtr = std::unique_ptr<Screen>;

/// The open screens, bottom first. A closed one lives on until sweep(), so that a screen may
/// close itself in the middle of an event.
class ScreenStack {
 public:
  std::span<const ScreenPtr> all() const { return open_; }
  bool has_quit() const { return has_quit_; }

  control::OpenWork work() const {
    control::OpenWork all;
    for (const ScreenPtr& screen : open_) {
      if (control::Autosaved* const work = screen->work()) all.layers.push_back(work);
    }
    return all;
  }
  void open(ScreenPtr screen) { open_.push_back(std::move(screen)); }
  void close(const Screen& screen) {
    const auto found = std::ranges::find(open_, &screen, &ScreenPtr::get);
    if (found == open_.end()) return;
    closed_.push_back(std::move(*found));
    open_.erase(found);
  }
  void close_all() {
    while (!open_.empty()) close(*open_.back());
  }
  void quit() { has_quit_ = true; }
  void sweep() { closed_.clear(); }

 private:
  std::vector<ScreenPtr> open_;
  std::vector<ScreenPtr> closed_;
  bool has_quit_ = false;
};

}  // namespace tavli::tui
