#pragma once

#include <fstream>
#include <string>
#include <vector>

#include "train/call.hpp"

namespace tavli::train {

/// The file that --log names: a heading, then a line for each finished piece of work. A run that
/// finds its own heading there goes on after the last whole line. Without --log it keeps nothing.
class Journal {
 public:
  static constexpr Parameter parameter{"log", "", "A file to keep results in, and to resume from"};

  Journal(const Call& call, const std::string& heading);

  const std::vector<std::string>& earlier_lines() const { return earlier_lines_; }
  void add(const std::string& line);
  /// Throws for a line that this program cannot have written.
  [[noreturn]] void refuse(const std::string& line) const;

 private:
  std::string path_;
  std::vector<std::string> earlier_lines_;
  std::ofstream file_;
};

}  // namespace tavli::train
