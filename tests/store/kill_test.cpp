#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>

#include "store/playing.hpp"
#include "store/saves.hpp"
#include "support/catch.hpp"

namespace tavli::test {
namespace {

/// The real program, playing a line-by-line game from a script that never ends.
class RunningGame {
 public:
  RunningGame(const char* game, const store::Path& home, const std::string& script) {
    std::array<int, 2> input{};
    std::array<int, 2> output{};
    REQUIRE((::pipe(input.data()) == 0 && ::pipe(output.data()) == 0));
    process_ = ::fork();
    REQUIRE(process_ >= 0);
    if (process_ == 0) {
      ::dup2(input[0], STDIN_FILENO);
      ::dup2(output[1], STDOUT_FILENO);
      ::close(input[1]);
      ::setenv("XDG_DATA_HOME", home.c_str(), 1);
      ::setenv("XDG_CONFIG_HOME", home.c_str(), 1);
      const char* const seed = game == std::string_view("fevga") ? "--seed=7" : nullptr;
      ::execl(TAVLI_PATH, "tavli", game, "--plain", "--lang=en", seed, nullptr);
      ::_exit(EXIT_FAILURE);
    }
    ::close(input[0]);
    ::close(output[1]);
    input_ = input[1];
    output_ = ::fdopen(output[0], "r");
    REQUIRE(::write(input_, script.data(), script.size()) == std::ssize(script));
  }
  ~RunningGame() {
    ::close(input_);
    std::fclose(output_);
    ::waitpid(process_, nullptr, 0);
  }

  /// Reads on until so many turns have been shown, or the program is gone.
  std::size_t watch(std::size_t turns) {
    std::array<char, 512> line{};
    while (shown_ < turns && std::fgets(line.data(), line.size(), output_) != nullptr) {
      shown_ += std::string_view(line.data()).find(" played ") != std::string_view::npos;
    }
    return shown_;
  }

  void kill() const { ::kill(process_, SIGKILL); }

 private:
  pid_t process_ = 0;
  int input_ = -1;
  std::FILE* output_ = nullptr;
  std::size_t shown_ = 0;
};

std::string script_of(const Match& match) {
  std::string script;
  for (const Round& round : match.rounds()) {
    for (std::size_t i = 0; i < round.game.turns().size(); ++i) {
      script += round.game.state_at(i)->turn_text(round.game.turns()[i]) + '\n';
    }
  }
  return script;
}

}  // namespace

TEST_CASE("Killed at any moment, the program has saved every turn that it showed") {
  const char* const asked = std::getenv("TAVLI_KILLS");
  const int kills = asked != nullptr ? std::atoi(asked) : 10;
  Random random(9);
  for (int trial = 0; trial < kills; ++trial) {
    Match planned = new_match(trial % 2 == 0 ? "greek" : "head");
    for (int turn = 0; turn < 300; ++turn) {
      if (planned.game().outcome()) planned.next_game();
      planned.play(random_turn(planned, random));
    }
    const TemporaryFolder home;
    RunningGame running(trial % 2 == 0 ? "dama" : "fevga", home.path(), script_of(planned));
    const std::size_t awaited = 1 + random.below(120);
    REQUIRE(running.watch(awaited) == awaited);
    ::usleep(static_cast<useconds_t>(random.below(3000)));
    running.kill();
    const std::size_t shown = running.watch(SIZE_MAX);

    const store::Saves saves(home.path() / "tavli", both_games());
    const auto list = value_of(saves.all());
    REQUIRE(list.size() == 1);
    const std::string saved =
        script_of(std::get<store::OpenMatch>(value_of(saves.open(list[0].file))).match);
    CHECK(script_of(planned).starts_with(saved));
    CHECK(static_cast<std::size_t>(std::ranges::count(saved, '\n')) >= shown);
  }
}

}  // namespace tavli::test
