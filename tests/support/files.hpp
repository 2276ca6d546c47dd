#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace tavli::test {

/// A file that is kept with the tests, by its path under tests/.
std::filesystem::path test_file(std::string_view name);

std::string contents_of(const std::filesystem::path& file);
void write_file(const std::filesystem::path& file, std::string_view contents);

std::vector<std::string> split(std::string_view text, char separator);

/// One row of a table in tests/cases, by column name.
using Row = std::map<std::string, std::string>;
std::vector<Row> read_cases(std::string_view table);

/// An empty folder that is removed, with all it holds, at the end of its scope.
class TemporaryFolder {
 public:
  TemporaryFolder();
  ~TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;

  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

}  // namespace tavli::test
