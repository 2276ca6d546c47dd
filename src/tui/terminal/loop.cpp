#include "tui/terminal/loop.hpp"

#include <chrono>
#include <optional>
#include <utility>

#include "tui/shell.hpp"

namespace tavli::tui {
namespace {

/// A little under a thirtieth of a second, since waking is never early.
constexpr std::chrono::milliseconds frame_time{32};

bool is_motion(const Event& event) {
  const auto* mouse = std::get_if<Mouse>(&event);
  return mouse != nullptr && mouse->button == Button::held;
}

/// A frame is drawn only when the terminal is ready for it, and shows things as they then stand. So
/// nothing queues: on a slow link, the frames between are never made.
class Loop {
 public:
  Loop(Context& context, Terminal& terminal) : context_(context), terminal_(terminal) {}

  /// Returns false when it is time to leave.
  bool take(const Terminal::News& news) {
    now_ = context_.now();
    context_.display = terminal_.display();
    context_.protocols = terminal_.protocols();
    for (const Event& event : news.events) {
      handle(event);
      if (context_.screens.has_quit()) return false;
    }
    if (tick_due_ && *tick_due_ <= now_) handle(Tick{});
    if (news.must_suspend && !news.must_leave) suspend();
    return !news.must_leave;
  }

  /// Shows a frame if one is due, and returns when there will next be something to do.
  std::optional<Time> show() {
    const std::optional<Time> busy_until = terminal_.busy_until();
    if (frame_due_ && *frame_due_ <= now_ && !busy_until) {
      context_.display = terminal_.display();
      terminal_.show(shell_.draw(terminal_.size()));
      last_frame_ = now_;
      frame_due_.reset();
      layout_is_stale_ = false;
    }
    tick_due_ = shell_.wake_at();
    if (shell_.is_moving()) tick_due_ = earlier(tick_due_, last_tick_ + frame_time);
    return earlier(tick_due_, frame_due_ && busy_until ? busy_until : frame_due_);
  }

 private:
  void handle(const Event& event) {
    // A click means what stands there after the events before it, even if they came at once.
    if (std::holds_alternative<Mouse>(event) && !is_motion(event) && layout_is_stale_) {
      shell_.draw(terminal_.size());
    }
    shell_.handle(event);
    if (!context_.to_copy.empty()) Terminal::copy(std::exchange(context_.to_copy, {}));
    layout_is_stale_ = true;
    last_tick_ = now_;
    // A mouse reports far more often than is worth drawing.
    frame_due_ = earlier(frame_due_, is_motion(event) ? last_frame_ + frame_time : now_);
  }

  void suspend() {
    shell_.handle(Suspended{});
    // A program that is suspended hears of no kill.
    context_.screens.work().save_again();
    context_.session.progress.save_again();
    terminal_.suspend();
    now_ = context_.now();
    handle(Continued{});
  }

  Context& context_;
  Terminal& terminal_;
  Shell shell_{context_};
  bool layout_is_stale_ = true;
  Time now_;
  Time last_frame_;
  Time last_tick_;
  std::optional<Time> frame_due_;
  std::optional<Time> tick_due_;
};

}  // namespace

std::optional<Reason> run(Context& context, Terminal& terminal) {
  Loop loop(context, terminal);
  for (Terminal::News news{{Tick{}}}; loop.take(news); news = terminal.wait(loop.show())) {
    terminal.set_graphics(context.session.graphics_among(context.protocols));
  }
  return context.screens.work().save_again();
}

}  // namespace tavli::tui
