#include "terminal/tmux.hpp"

#include <fmt/format.h>

#include <array>
#include <chrono>
#include <cstdio>
#include <thread>

#include "support/catch.hpp"

namespace tavli::test {

Tmux::Tmux() {
  // LeakSanitizer's check at exit can spin for ever after a hang-up, and ncurses itself leaks when
  // it refuses a terminal. The screens' own tests look for leaks.
  write_file(home() / "tavli",
             "echo $$ > ~/pid; ASAN_OPTIONS=detect_leaks=0 exec '" TAVLI_PROGRAM "' \"$@\"\n");
  command(fmt::format(
      "new-session -d -x 80 -y 24 -c '{0}' env -i HOME='{0}' PATH=\"$PATH\" PS1='ready> ' "
      "TERM=screen-256color LANG=C.UTF-8 bash --norc --noprofile --noediting +o history ';' set "
      "status off",
      home().string()));
  wait_for("ready>");
}

Tmux::~Tmux() { command("kill-server"); }

void Tmux::start(std::string_view arguments, std::string_view environment) const {
  type(fmt::format("{} sh tavli {}; echo ended' with' $?\n", environment, arguments));
}

std::string Tmux::command(std::string_view words) const {
  const std::string line =
      fmt::format("tmux -u -f /dev/null -S '{}/socket' {} 2>&1", home().string(), words);
  FILE* pipe = popen(line.c_str(), "r");
  std::string output;
  std::array<char, 4096> buffer{};
  while (const std::size_t count = std::fread(buffer.data(), 1, buffer.size(), pipe))
    output.append(buffer.data(), count);
  pclose(pipe);
  return output;
}

void Tmux::type(std::string_view bytes) const {
  std::string words = "send-keys -H";
  for (const char byte : bytes) words += fmt::format(" {:02x}", static_cast<unsigned char>(byte));
  command(words);
}

std::string Tmux::variable(std::string_view name) const {
  const std::string line = command(fmt::format("display-message -p '#{{{}}}'", name));
  return line.substr(0, line.find('\n'));
}

int Tmux::program_id() const { return std::stoi(contents_of(home() / "pid")); }

std::string Tmux::saves() const {
  std::string games;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(home())) {
    if (entry.path().extension() == ".pdn") games += contents_of(entry.path());
  }
  return games;
}

void Tmux::wait_until(const std::function<bool()>& condition) const {
  const auto give_up = std::chrono::steady_clock::now() + std::chrono::seconds(30);
  while (!condition()) {
    if (std::chrono::steady_clock::now() > give_up) FAIL(screen());
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  SUCCEED();
}

void Tmux::wait_for(std::string_view words) const {
  INFO("waiting for: " << words);
  wait_until([&] { return screen().find(words) != std::string::npos; });
}

}  // namespace tavli::test
