#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "support/files.hpp"

namespace tavli::test {

struct Ran {
  int status = 0;
  std::string out;
  std::string err;

  bool says(std::string_view part) const { return out.find(part) != std::string::npos; }
  bool complains(std::string_view part) const { return err.find(part) != std::string::npos; }
  /// The rest of each line of output that starts so.
  std::vector<std::string> lines_after(std::string_view start) const;
  /// The last position that the line-by-line game showed.
  std::string position() const { return lines_after("Position: ").back(); }
};

/// Runs the program within the test, in an English UTF-8 locale and with empty folders of its own.
class Sandbox {
 public:
  Sandbox();

  /// `line` is split at its spaces. In `input`, a semicolon also ends a line.
  Ran run(std::string_view line, std::string input = {}) const;
  Ran run_words(std::vector<std::string> words, std::string input = {}) const;

  std::string path(std::string_view name) const { return folder_.path() / name; }
  /// Makes a file and gives its path.
  std::string file(std::string_view name, std::string_view contents) const;
  std::vector<std::string> saves() const;

 private:
  TemporaryFolder folder_;
};

using Lines = std::vector<std::string>;

}  // namespace tavli::test
