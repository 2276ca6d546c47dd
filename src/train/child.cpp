#include "train/child.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <stdexcept>
#include <utility>

namespace tavli::train {

Child::Child(std::string command) : command_(std::move(command)) {
  std::array<int, 2> input{};
  std::array<int, 2> output{};
  if (pipe(input.data()) != 0 || pipe(output.data()) != 0) fail("could not be started");
  for (const int end : {input[0], input[1], output[0], output[1]}) fcntl(end, F_SETFD, FD_CLOEXEC);

  process_ = fork();
  if (process_ < 0) fail("could not be started");
  if (process_ == 0) {
    dup2(input[0], STDIN_FILENO);
    dup2(output[1], STDOUT_FILENO);
    execl("/bin/sh", "sh", "-c", command_.c_str(), nullptr);
    _exit(127);
  }
  close(input[0]);
  close(output[1]);
  to_child_ = input[1];
  from_child_ = output[0];
}

Child::~Child() {
  close(to_child_);
  // End of input asks it to leave, and it has a second to close its output.
  pollfd waiting{from_child_, POLLIN, 0};
  poll(&waiting, 1, 1000);
  close(from_child_);
  kill(process_, SIGKILL);
  waitpid(process_, nullptr, 0);
}

void Child::write_line(std::string_view line) {
  const std::string text = fmt::format("{}\n", line);
  if (write(to_child_, text.data(), text.size()) != std::ssize(text)) fail("has ended");
}

std::string Child::read_line() {
  constexpr int patience_ms = 60'000;
  constexpr std::size_t longest_line = 1 << 16;
  while (unread_.find('\n') == std::string::npos) {
    if (unread_.size() > longest_line) fail("does not answer in lines");
    pollfd waiting{from_child_, POLLIN, 0};
    if (poll(&waiting, 1, patience_ms) == 0) fail("has not answered for a minute");
    std::array<char, 4096> block{};
    const ssize_t count = read(from_child_, block.data(), block.size());
    if (count <= 0) fail("has ended");
    unread_.append(block.data(), count);
  }
  std::string line = unread_.substr(0, unread_.find('\n'));
  unread_.erase(0, line.size() + 1);
  return line;
}

void Child::fail(std::string_view what) const {
  throw std::runtime_error(fmt::format("'{}' {}.", command_, what));
}

}  // namespace tavli::train
