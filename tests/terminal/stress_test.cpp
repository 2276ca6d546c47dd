#include <fmt/format.h>

#include <array>
#include <csignal>
#include <cstdlib>

#include "core/random.hpp"
#include "support/catch.hpp"
#include "terminal/made_up_terminal.hpp"

namespace tavli::test {
namespace {

using namespace std::chrono_literals;

template <std::size_t count>
std::string one_of(Random& random, const std::array<const char*, count>& choices) {
  return choices.at(random.below(count));
}

/// True, false and senseless ones, none of which was asked for.
std::string random_reply(Random& random) {
  if (random.below(4) == 0) return fmt::format("\033[6;{};{}t", random.below(24), random.below(12));
  if (random.below(4) == 0)
    return fmt::format("\033[?2;0;{};{}S", random.below(600), random.below(600));
  return one_of(random, std::array{"\033_Gi=31;OK\033\\", "\033_Gi=9;ENOENT\033\\", "\033[?63;4c",
                                   "\033[?62c", "\033[?;;c", "\033[0n", "\033[?1;0;2S",
                                   "\033[?1;0;64S", "\033[?1;0;99999999999S", "\033[?1016;2$y",
                                   "\033[?1016;0$y", "\033[O\033[I", "\033]11;rgb:0/0/0\a",
                                   "\033P>|q\033\\", "\033[12;40R", "\xFF\xC3"});
}

/// There is no slash and no dot, so a file that is saved stays in the home folder.
std::string random_input(Random& random) {
  const std::size_t kind = random.below(100);
  if (kind < 30) return "\r";
  if (kind < 50) {
    return one_of(random, std::array{"\033[A", "\033[B", "\033[C", "\033[D", "\t", "\x7F",
                                     "\033[5~", "\033[200~24 18\033[201~"});
  }
  if (kind < 70) {
    constexpr std::string_view letters = "123456abcdefghijklmnoprstuvwxyz ,?=#*+!<>_";
    return std::string(1, letters[random.below(letters.size())]);
  }
  if (kind < 80) return random_reply(random);
  return fmt::format("\033[<{};{};{}{}", one_of(random, std::array{"0", "0", "32", "64"}),
                     random.below(90), random.below(30), random.below(3) == 0 ? 'm' : 'M');
}

/// Reads until those bytes come or the program ends. Fails after 60 s.
std::string skim_until(MadeUpTerminal& terminal, std::string_view wanted) {
  const auto give_up = std::chrono::steady_clock::now() + 60s;
  std::string seen;
  while (seen.find(wanted) == std::string::npos && !terminal.has_ended()) {
    if (std::chrono::steady_clock::now() > give_up) FAIL("the program hangs");
    seen += terminal.skim(5ms);
  }
  return seen;
}

/// Returns how many events were sent before the program was left.
int visit_terminal(std::uint64_t seed, int events) {
  Random random(seed);
  Replies replies{{"[c", seed % 3 == 2 ? "\033[?63;4c" : "\033[?62c"}, {"[5n", "\033[0n"}};
  if (seed % 3 == 1) replies["_G"] = "\033_Gi=31;OK\033\\";
  MadeUpTerminal terminal(replies, {}, one_of(random, std::array{"", "dama", "fevga"}));
  std::string seen = skim_until(terminal, "quit");
  int sent = 0;
  for (; sent < events && !terminal.has_ended(); ++sent) {
    if (random.below(40) == 0) {
      const auto some = [&random](int most) { return static_cast<int>(random.below(most)); };
      terminal.resize({1 + some(130), 1 + some(45)}, {some(9), some(18)});
    } else {
      terminal.type(random_input(random));
    }
    // Ctrl-L clears the screen, which shows that the program is keeping up.
    const bool must_catch_up = sent % 25 == 24;
    if (must_catch_up) terminal.type("\f");
    seen += must_catch_up ? skim_until(terminal, "\033[2J") : terminal.skim(1ms);
    seen.erase(0, seen.size() - std::min<std::size_t>(seen.size(), 4000));
  }
  terminal.signal(SIGTERM);
  seen += skim_until(terminal, "the end of all output");
  INFO(seen.substr(seen.rfind('\033') + 1));
  CHECK(seen.find("\033[?1049l") != std::string::npos);
  CHECK(terminal.ended_well());
  return sent;
}

}  // namespace

TEST_CASE("Random keys, clicks, resizes and replies neither crash nor hang the real program") {
  const char* asked = std::getenv("TAVLI_STRESS_EVENTS");
  const int events = asked != nullptr ? std::atoi(asked) : 600;
  int sent = 0;
  for (std::uint64_t seed = 0; sent < events; ++seed) {
    INFO("seed " << seed);
    sent += 1 + visit_terminal(seed, std::min(500, events / 3));
  }
}

}  // namespace tavli::test
