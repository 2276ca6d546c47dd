#pragma once

#include <chrono>
#include <cstdint>
#include <fstream>
#include <string>
#include <vector>

#include "train/command.hpp"

// What a long run keeps and shows as it goes.
namespace tavli::train {

/// The file that --log names: a heading, then a line for each finished piece of work. A run that
/// finds its own heading there goes on after the last whole line. Without --log it keeps nothing.
class Journal {
 public:
  static constexpr Parameter parameter{"log", "", "A file to keep results in, and to resume from"};

  Journal(const Invocation& call, const std::string& heading);

  const std::vector<std::string>& earlier_lines() const { return earlier_lines_; }
  void add(const std::string& line);
  /// Throws for a line that this program cannot have written.
  [[noreturn]] void refuse(const std::string& line) const;

 private:
  std::string path_;
  std::vector<std::string> earlier_lines_;
  std::ofstream file_;
};

/// Reports a long job a line at a time, with the time that it still needs.
class Progress {
 public:
  /// `resumed` is how much of the total an earlier run did.
  Progress(std::ostream& out, std::uint64_t total, std::uint64_t resumed = 0);

  /// Whether ten seconds have passed since the last line.
  bool is_due() const;
  void show(std::uint64_t done, std::string_view news);

 private:
  using Clock = std::chrono::steady_clock;

  std::ostream& out_;
  std::uint64_t total_;
  std::uint64_t resumed_;
  Clock::time_point started_ = Clock::now();
  Clock::time_point shown_ = started_;
};

}  // namespace tavli::train
