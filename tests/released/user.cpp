#include "released/user.hpp"

#include <regex.h>
#include <sys/wait.h>

#include <cstdlib>
#include <stdexcept>

namespace tavli::test::released {

Lines Output::lines(const std::string& pattern) const {
  regex_t expression{};
  if (regcomp(&expression, pattern.c_str(), REG_EXTENDED | REG_NOSUB) != 0) {
    throw std::invalid_argument(pattern);
  }
  Lines found = split(out, '\n');
  std::erase_if(found, [&](const std::string& line) {
    return regexec(&expression, line.c_str(), 0, nullptr, 0) != 0;
  });
  regfree(&expression);
  return found;
}

Lines Output::play() const {
  return lines("^(Position|Roll|Result): |^(White|Black) (to play: |played |rolled .* played )");
}

Output User::run(std::string_view arguments, const Lines& typed) const {
  std::string input;
  for (const std::string& line : typed) input += line + '\n';
  write_file(path("in"), input);

  const auto quoted = [](const std::filesystem::path& file) { return "'" + file.string() + "'"; };
  const char* other_build = std::getenv("TAVLI_PROGRAM");
  const std::string command =
      "cd " + quoted(test_file("released")) + " && unset LANGUAGE LC_ALL LC_CTYPE LC_MESSAGES && " +
      "LANG=C.UTF-8 XDG_DATA_HOME=" + quoted(path("data")) +
      " XDG_CONFIG_HOME=" + quoted(path("config")) + " XDG_CACHE_HOME=" + quoted(path("cache")) +
      " " + quoted(other_build != nullptr ? other_build : TAVLI_PATH) + " " +
      std::string(arguments) + " <" + quoted(path("in")) + " >" + quoted(path("out")) + " 2>" +
      quoted(path("err"));
  const int status = std::system(command.c_str());  // NOLINT(cert-env33-c): scripts use a shell.
  return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, contents_of(path("out")),
          contents_of(path("err"))};
}

std::filesystem::path User::keep(std::string_view sample, std::string_view place) const {
  write_file(path(place), contents_of(test_file("released/files") / sample));
  return path(place);
}

Lines User::saves() const {
  Lines names;
  for (const auto& entry : std::filesystem::directory_iterator(path("data/tavli"))) {
    if (entry.path().extension() == ".pdn") names.push_back(entry.path().filename());
  }
  return names;
}

}  // namespace tavli::test::released
