#include <csignal>
#include <iostream>
#include <vector>

#include "train/command.hpp"

int main(int count, char** words) {
  // An outside player that dies is reported, rather than ending the program.
  std::signal(SIGPIPE, SIG_IGN);
  const std::vector<std::string> arguments(words + 1, words + count);
  return tavli::train::run_program(arguments, std::cout, std::cerr);
}
