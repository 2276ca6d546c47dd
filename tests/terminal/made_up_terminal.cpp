#include "terminal/made_up_terminal.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <utility>

#include "support/catch.hpp"

namespace tavli::test {

MadeUpTerminal::MadeUpTerminal(Replies its_replies, std::string_view environment,
                               std::string_view arguments)
    : replies(std::move(its_replies)), line_(posix_openpt(O_RDWR | O_NOCTTY)) {
  REQUIRE((grantpt(line_) == 0 && unlockpt(line_) == 0));
  const int far_end = open(ptsname(line_), O_RDWR | O_NOCTTY);
  resize({80, 24}, cell);
  // Ncurses keeps what it has read of a terminal until the program ends.
  const std::string command = fmt::format(
      "ulimit -c 0; cd '{}' && exec env -i HOME=\"$PWD\" LANG=C.UTF-8 TERM=xterm-256color "
      "ASAN_OPTIONS=detect_leaks=0 {} '{}' {}",
      home_.path().string(), environment, TAVLI_PROGRAM, arguments);
  program_ = fork();
  if (program_ == 0) {
    close(line_);
    setsid();
    ioctl(far_end, TIOCSCTTY, 0);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) dup2(far_end, stream);
    execl("/bin/sh", "sh", "-c", command.c_str(), nullptr);
    _exit(127);
  }
  close(far_end);
  REQUIRE(program_ > 0);
}

MadeUpTerminal::~MadeUpTerminal() {
  if (program_ != 0) signal(SIGKILL);
  close(line_);
  if (program_ != 0) waitpid(program_, nullptr, 0);
}

void MadeUpTerminal::type(std::string_view bytes) const {
  [[maybe_unused]] const auto written = write(line_, bytes.data(), bytes.size());
}

void MadeUpTerminal::signal(int number) const { kill(program_, number); }

void MadeUpTerminal::resize(tui::Size cells, tui::Size cell_pixels) {
  screen.resize(cells, cell_pixels);
  const auto small = [](int number) { return static_cast<unsigned short>(number); };
  const winsize window{small(cells.height), small(cells.width),
                       small(cells.width * cell_pixels.width),
                       small(cells.height * cell_pixels.height)};
  ioctl(line_, TIOCSWINSZ, &window);
}

void MadeUpTerminal::wait_until(const std::function<bool()>& condition) {
  const auto give_up = std::chrono::steady_clock::now() + std::chrono::seconds(30);
  // Nothing is judged in the middle of a frame.
  while ((screen.modes.contains(2026) && !has_ended_) || !condition()) {
    if (has_ended_ || std::chrono::steady_clock::now() > give_up) FAIL(screen.text());
    read_and_answer();
  }
  SUCCEED();
}

std::string MadeUpTerminal::receive(std::chrono::milliseconds patience) {
  pollfd output{line_, POLLIN, 0};
  if (poll(&output, 1, static_cast<int>(patience.count())) <= 0) return {};
  std::string bytes(65536, '\0');
  const ssize_t count = read(line_, bytes.data(), bytes.size());
  has_ended_ = count <= 0;
  bytes.resize(std::max<ssize_t>(count, 0));
  return bytes;
}

std::string MadeUpTerminal::skim(std::chrono::milliseconds patience) {
  std::string all;
  while (!has_ended_) {
    const std::string bytes = receive(patience);
    if (bytes.empty()) break;
    all += bytes;
  }
  for (const auto& [question, reply] : replies) {
    // Kitty's question begins like its pictures.
    const std::string asked = "\033" + (question == "_G" ? "_Gi=31," : question);
    for (auto at = all.find(asked); at != std::string::npos; at = all.find(asked, at + 1))
      type(reply);
  }
  return all;
}

bool MadeUpTerminal::ended_well() {
  int status = -1;
  waitpid(std::exchange(program_, 0), &status, 0);
  return status == 0;
}

void MadeUpTerminal::read_and_answer() {
  screen.feed(receive(std::chrono::milliseconds(100)));
  for (; answered_ < screen.questions.size(); ++answered_)
    type(replies[screen.questions[answered_]]);
}

void MadeUpTerminal::wait_for(std::string_view words) {
  INFO("waiting for: " << words);
  wait_until([&] { return shows(words); });
}

void MadeUpTerminal::wait_for_pictures() {
  wait_until([this] { return screen.shows_pictures(); });
}

void MadeUpTerminal::wait_for_the_end() {
  wait_until([this] { return has_ended_; });
}

bool MadeUpTerminal::shows(std::string_view words) const {
  return screen.text().find(words) != std::string::npos;
}

bool MadeUpTerminal::has_saved() const {
  return std::ranges::any_of(std::filesystem::recursive_directory_iterator(home_.path()),
                             [](const auto& entry) { return entry.path().extension() == ".pdn"; });
}

bool MadeUpTerminal::was_asked(std::string_view question) const {
  return std::ranges::count(screen.questions, question) > 0;
}

}  // namespace tavli::test
