#pragma once

#include <chrono>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "graphics/emulator.hpp"
#include "support/files.hpp"

namespace tavli::test {

/// What a terminal says to each question, which is spelled as in `Emulator::questions`.
using Replies = std::map<std::string, std::string>;

/// The real program on a pseudo-terminal of 80x24, in a home folder of its own.
class MadeUpTerminal {
 public:
  static constexpr tui::Size cell{6, 11};

  /// `environment` and `arguments` are words for the shell.
  MadeUpTerminal(Replies replies, std::string_view environment = {},
                 std::string_view arguments = "dama");
  ~MadeUpTerminal();
  MadeUpTerminal(const MadeUpTerminal&) = delete;
  MadeUpTerminal& operator=(const MadeUpTerminal&) = delete;

  void type(std::string_view bytes) const;
  void signal(int number) const;
  void resize(tui::Size cells, tui::Size cell_pixels);

  /// Reads and answers until it comes true. Fails the test, showing the screen, after 30 s.
  void wait_until(const std::function<bool()>& condition);
  void wait_for(std::string_view words);
  void wait_for_pictures();
  /// Reads all that the program still writes.
  void wait_for_the_end();
  /// Reads and answers what comes within that time, and returns it without showing it on `screen`.
  std::string skim(std::chrono::milliseconds patience);
  bool has_ended() const { return has_ended_; }
  /// Once it has ended: whether it returned 0.
  bool ended_well();
  bool shows(std::string_view words) const;
  bool has_saved() const;
  bool was_asked(std::string_view question) const;

  Replies replies;
  Emulator screen{{80, 24}, cell};

 private:
  std::string receive(std::chrono::milliseconds patience);
  void read_and_answer();

  TemporaryFolder home_;
  int line_ = -1;
  int program_ = 0;
  bool has_ended_ = false;
  std::size_t answered_ = 0;
};

}  // namespace tavli::test
