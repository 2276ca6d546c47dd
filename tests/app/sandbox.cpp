#include "app/sandbox.hpp"

#include <algorithm>
#include <cstdlib>
#include <sstream>

#include "app/program.hpp"
#include "store/saves.hpp"

namespace tavli::test {

std::vector<std::string> Ran::lines_after(std::string_view start) const {
  Lines found;
  for (const std::string& line : split(out, '\n')) {
    if (line.starts_with(start)) found.push_back(line.substr(start.size()));
  }
  return found;
}

Sandbox::Sandbox() {
  setenv("XDG_DATA_HOME", path("data").c_str(), 1);
  setenv("XDG_CONFIG_HOME", path("config").c_str(), 1);
  setenv("XDG_CACHE_HOME", path("cache").c_str(), 1);
  setenv("LANG", "en_US.UTF-8", 1);
  for (const char* name : {"LC_ALL", "LC_CTYPE", "LC_MESSAGES", "LANGUAGE"}) unsetenv(name);
}

Ran Sandbox::run(std::string_view line, std::string input) const {
  return run_words(split(line, ' '), std::move(input));
}

Ran Sandbox::run_words(std::vector<std::string> words, std::string input) const {
  std::ranges::replace(input, ';', '\n');
  std::istringstream in(input);
  std::ostringstream out;
  std::ostringstream err;
  const app::Exit status = app::run_program(std::move(words), {in, out, err});
  return {static_cast<int>(status), out.str(), err.str()};
}

std::string Sandbox::file(std::string_view name, std::string_view contents) const {
  write_file(path(name), contents);
  return path(name);
}

std::vector<std::string> Sandbox::saves() const {
  Lines files;
  for (const auto& listing : *store::Saves(path("data/tavli"), app::all_variants()).all()) {
    files.push_back(listing.file);
  }
  return files;
}

}  // namespace tavli::test
