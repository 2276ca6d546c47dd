#include "tui/terminal/signals.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <system_error>

#include "tui/terminal/tty.hpp"

namespace tavli::tui::signals {
namespace {

std::array<int, 2> notice_pipe{-1, -1};
void (*on_crash)() = nullptr;

void handle(int signal, void (*handler)(int)) {
  struct sigaction action {};
  action.sa_handler = handler;
  action.sa_flags = SA_RESTART;
  sigaction(signal, &action, nullptr);
}

template <Notice What>
void forward(int /*signal*/) {
  const int interrupted_errno = errno;
  post(What);
  errno = interrupted_errno;
}

void handle_endings(void (*handler)(int)) {
  for (const int signal : {SIGHUP, SIGINT, SIGQUIT, SIGTERM}) handle(signal, handler);
}

void crash(int signal) {
  handle(signal, SIG_DFL);
  on_crash();
  std::raise(signal);
}

void open_pipe() {
  if (notice_pipe[0] >= 0) return;
  if (pipe(notice_pipe.data()) != 0)
    throw std::system_error(errno, std::generic_category(), "pipe");
  for (const int end : notice_pipe) fcntl(end, F_SETFL, O_NONBLOCK);
}

/// While it lasts, a signal that would end or suspend the program only wakes it. Afterwards that
/// signal takes effect.
class Deferral {
 public:
  Deferral() {
    open_pipe();
    for (std::size_t index = 0; index < deferred.size(); ++index) {
      sigaction(deferred.at(index), nullptr, &before_.at(index));
      if (before_.at(index).sa_handler != SIG_IGN) handle(deferred.at(index), put_off);
    }
  }
  ~Deferral() {
    for (std::size_t index = 0; index < deferred.size(); ++index)
      sigaction(deferred.at(index), &before_.at(index), nullptr);
    while (next()) continue;
    if (const int signal = due.exchange(0)) std::raise(signal);
  }
  Deferral(const Deferral&) = delete;
  Deferral& operator=(const Deferral&) = delete;

  static bool has_signal() { return due != 0; }

 private:
  static constexpr std::array deferred{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
  static inline std::atomic<int> due;

  static void put_off(int signal) {
    if (signal != SIGTSTP || due == 0) due = signal;
    forward<Notice::wake>(signal);
  }

  std::array<struct sigaction, deferred.size()> before_{};
};

}  // namespace

int listen(void (*last_words)()) {
  open_pipe();
  on_crash = last_words;
  handle_endings(forward<Notice::leave>);
  for (const int signal : {SIGWINCH, SIGCONT}) handle(signal, forward<Notice::redraw>);
  for (const int signal : {SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV}) handle(signal, crash);
  handle(SIGTSTP, forward<Notice::suspend>);
  return notice_pipe[0];
}

std::optional<Notice> next() {
  Notice notice{};
  if (read(notice_pipe[0], &notice, 1) != 1) return std::nullopt;
  return notice;
}

void post(Notice notice) {
  // If the pipe is full, the main loop has plenty to wake it already.
  [[maybe_unused]] const auto written = write(notice_pipe[1], &notice, 1);
}

void suspend() {
  // The main loop cannot run without the terminal, so it would never hear of a kill.
  handle_endings(SIG_DFL);
  handle(SIGTSTP, SIG_DFL);
  std::raise(SIGTSTP);
  tty::wait_for_foreground();
  handle(SIGTSTP, forward<Notice::suspend>);
  handle_endings(forward<Notice::leave>);
}

bool has_line_within(std::optional<std::chrono::milliseconds> time,
                     const std::function<void()>& settle) {
  {
    // Only while waiting, so that Ctrl-C still ends a long review at once.
    const Deferral deferral;
    const bool has_input =
        tty::wait(time ? std::optional(std::chrono::steady_clock::now() + *time) : std::nullopt,
                  notice_pipe[0]);
    // A window that is closed may end its input before its signal comes.
    if (Deferral::has_signal() || isatty(STDIN_FILENO) == 0) settle();
    if (!Deferral::has_signal()) return has_input;
  }
  tty::wait_for_foreground();
  return false;
}

}  // namespace tavli::tui::signals
