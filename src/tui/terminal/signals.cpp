#include "tui/terminal/signals.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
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

}  // namespace

int listen(void (*last_words)()) {
  if (notice_pipe[0] < 0 && pipe(notice_pipe.data()) != 0) {
    throw std::system_error(errno, std::generic_category(), "pipe");
  }
  for (const int end : notice_pipe) fcntl(end, F_SETFL, O_NONBLOCK);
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

}  // namespace tavli::tui::signals
