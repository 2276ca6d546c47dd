#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "support/files.hpp"

namespace tavli::test::released {

using Lines = std::vector<std::string>;

struct Output {
  int status = 0;
  std::string out;
  std::string err;

  /// The lines of output in which the regular expression is found.
  Lines lines(const std::string& pattern) const;
  /// The lines by which a script follows a game.
  Lines play() const;
};

/// Someone with empty folders of their own, who runs the built program from a shell.
/// TAVLI_PROGRAM names another build to run, such as an earlier release.
class User {
 public:
  /// `arguments` are read by the shell, in a folder that holds `files/`.
  Output run(std::string_view arguments, const Lines& typed = {}) const;

  /// Puts one of `files/` at that place among the user's own, and gives its whole path.
  std::filesystem::path keep(std::string_view sample, std::string_view place) const;
  std::filesystem::path path(std::string_view place) const { return home_.path() / place; }
  /// The names of the saved games.
  Lines saves() const;

 private:
  TemporaryFolder home_;
};

}  // namespace tavli::test::released
