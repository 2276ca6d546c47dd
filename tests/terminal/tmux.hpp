#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "support/files.hpp"

namespace tavli::test {

/// An 80x24 terminal with a shell in it, on a tmux server and in a home folder of its own.
class Tmux {
 public:
  Tmux();
  ~Tmux();
  Tmux(const Tmux&) = delete;
  Tmux& operator=(const Tmux&) = delete;

  /// Starts the real program from the shell. When it ends, the shell prints "ended with" and its
  /// exit status.
  void start(std::string_view arguments, std::string_view environment = {}) const;
  /// Runs a tmux command, and gives what it prints.
  std::string command(std::string_view words) const;
  /// Types the bytes as they are.
  void type(std::string_view bytes) const;
  std::string screen() const { return command("capture-pane -p"); }
  /// The value of one of tmux's variables, such as alternate_on.
  std::string variable(std::string_view name) const;
  int program_id() const;
  /// The text of every saved game.
  std::string saves() const;
  const std::filesystem::path& home() const { return home_.path(); }

  /// Each of these fails the test, showing the screen, if it has not come true in 30 s.
  void wait_until(const std::function<bool()>& condition) const;
  void wait_for(std::string_view words) const;

 private:
  TemporaryFolder home_;
};

}  // namespace tavli::test
