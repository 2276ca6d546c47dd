#pragma once

#include <chrono>
#include <cstdint>
#include <iosfwd>
#include <string_view>

namespace tavli::train {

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
