#include "tui/terminal/tty.hpp"

#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>

namespace tavli::tui::tty {
namespace {

std::optional<termios> modes_on_entry;

}  // namespace

void wait_for_foreground() { tcdrain(STDOUT_FILENO); }

void take() {
  if (!modes_on_entry) tcgetattr(STDIN_FILENO, &modes_on_entry.emplace());
  termios modes = *modes_on_entry;
  modes.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO | ECHONL);
  // Ctrl-S would freeze the board with no sign of why.
  modes.c_iflag &= ~static_cast<tcflag_t>(IXON | ICRNL | INLCR | IGNCR);
  // The kernel is much quicker with output that it need not look at.
  modes.c_oflag &= ~static_cast<tcflag_t>(OPOST | ONLCR);
  modes.c_cc[VMIN] = 1;
  modes.c_cc[VTIME] = 0;
  tcsetattr(STDIN_FILENO, TCSANOW, &modes);
}

void release() {
  if (modes_on_entry) tcsetattr(STDIN_FILENO, TCSANOW, &*modes_on_entry);
  modes_on_entry.reset();
}

void send(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = write(STDOUT_FILENO, bytes.data(), bytes.size());
    if (written >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(written));
    } else if (errno == EAGAIN) {
      pollfd output{STDOUT_FILENO, POLLOUT, 0};
      poll(&output, 1, -1);
    } else if (errno != EINTR) {
      return;
    }
  }
}

bool wait(std::optional<std::chrono::steady_clock::time_point> until, int other) {
  using namespace std::chrono;
  milliseconds limit{-1};
  if (until) {
    limit = std::clamp<milliseconds>(ceil<milliseconds>(*until - steady_clock::now()), 0ms, 24h);
  }
  std::array<pollfd, 2> sources{{{STDIN_FILENO, POLLIN, 0}, {other, POLLIN, 0}}};
  poll(sources.data(), sources.size(), static_cast<int>(limit.count()));
  return sources[0].revents != 0;
}

std::optional<std::string> receive(std::size_t most) {
  std::string bytes(most, '\0');
  const ssize_t count = read(STDIN_FILENO, bytes.data(), bytes.size());
  if (count < 0 && (errno == EINTR || errno == EAGAIN)) return "";
  if (count <= 0) return std::nullopt;
  bytes.resize(static_cast<std::size_t>(count));
  return bytes;
}

void discard_input() { tcflush(STDIN_FILENO, TCIFLUSH); }

Window window() {
  winsize size{};
  ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
  return {{size.ws_col, size.ws_row}, {size.ws_xpixel, size.ws_ypixel}};
}

}  // namespace tavli::tui::tty
