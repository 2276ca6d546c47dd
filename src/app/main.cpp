#include <fcntl.h>
#include <unistd.h>

#include <csignal>
#include <iostream>

#include "app/program.hpp"

namespace {

/// A closed standard stream would hand its number to the next file opened, which might be a saved
/// game. Filling the gap with a file that cannot be written keeps the stream failing.
void reserve_standard_streams() {
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) == -1) open("/dev/null", O_RDONLY);
  }
}

}  // namespace

int main(int count, char** words) {
  reserve_standard_streams();
  // A write that fails is reported, rather than ending the program.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);

  const bool is_terminal = isatty(STDIN_FILENO) == 1 && isatty(STDOUT_FILENO) == 1;
  const tavli::app::Console console{std::cin, std::cout, std::cerr, is_terminal,
                                    isatty(STDERR_FILENO) == 1};
  return static_cast<int>(tavli::app::run_program({words + 1, words + count}, console));
}
