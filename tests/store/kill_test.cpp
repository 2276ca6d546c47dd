#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>
#include <vector>

#include "store/playing.hpp"
#include "store/saves.hpp"
#include "support/catch.hpp"

namespace tavli::test {
namespace {

/// The real program, playing a line-by-line game from a script that never ends.
class RunningGame {
 public:
  RunningGame(std::vector<const char*> words, const store::Path& home, const std::string& script) {
    words.insert(words.begin(), {"tavli", "--plain", "--lang=en"});
    words.push_back(nullptr);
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
      ::execv(TAVLI_PATH, const_cast<char* const*>(words.data()));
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

/// The match's turns, a line each, from the one with that index on.
std::string script_of(const Match& match, std::size_t from = 0) {
  std::string script;
  std::size_t index = 0;
  for (const Round& round : match.rounds()) {
    for (std::size_t i = 0; i < round.game.turns().size(); ++i) {
      if (index++ >= from)
        script += round.game.state_at(i)->turn_text(round.game.turns()[i]) + '\n';
    }
  }
  return script;
}

Match random_match(std::string_view rules, Random& random) {
  Match match = new_match(rules);
  for (int turn = 0; turn < 300; ++turn) {
    if (match.game().outcome()) match.next_game();
    match.play(random_turn(match, random));
  }
  return match;
}

/// Kills it soon after some turn, and gives how many it had shown by then.
std::size_t kill_in_play(RunningGame running, Random& random) {
  const std::size_t awaited = 1 + random.below(60);
  REQUIRE(running.watch(awaited) == awaited);
  ::usleep(static_cast<useconds_t>(random.below(3000)));
  running.kill();
  return running.watch(SIZE_MAX);
}

Match only_save_in(const store::Path& home) {
  const store::Saves saves(home / "tavli", both_games());
  const auto list = value_of(saves.all());
  REQUIRE(list.size() == 1);
  return std::get<store::OpenMatch>(value_of(saves.open(list[0].file))).match;
}

/// With an hour each and a minute more a turn, play by a script gains nearly all of every minute.
void check_clocks(const Match& match) {
  using namespace std::chrono_literals;
  for (const Side side : both_sides) {
    Duration most = 60min;
    for (std::size_t turn = 0; turn < match.game().turns().size(); ++turn) {
      if (match.game().state_at(turn)->to_move() == side) most += 1min;
    }
    const Duration left = match.time_left(match.round().seat_of(side)).value();
    CHECK((left <= most && left > most - 1min));
  }
}

}  // namespace

TEST_CASE("Killed at any moment, the program has saved every turn that it showed, and its clocks") {
  const char* const asked = std::getenv("TAVLI_KILLS");
  const int kills = asked != nullptr ? std::atoi(asked) : 16;
  Random random(9);
  for (int trial = 0; trial < kills / 2; ++trial) {
    CAPTURE(trial);
    const bool is_dama = trial % 2 == 0;
    const bool has_clocks = trial % 4 >= 2;
    std::vector start = is_dama ? std::vector{"dama"} : std::vector{"fevga", "--seed=7"};
    if (has_clocks) start.push_back("--clock=60+60");
    const Match planned = random_match(is_dama ? "greek" : "head", random);
    const TemporaryFolder home;
    std::size_t saved_turns = 0;
    // Each match is killed, resumed and killed again.
    for (const auto& words : {start, std::vector{"resume"}}) {
      const std::size_t shown =
          saved_turns + kill_in_play({words, home.path(), script_of(planned, saved_turns)}, random);
      const Match saved = only_save_in(home.path());
      const std::string script = script_of(saved);
      saved_turns = static_cast<std::size_t>(std::ranges::count(script, '\n'));
      CHECK(script_of(planned).starts_with(script));
      CHECK(saved_turns >= shown);
      if (has_clocks) check_clocks(saved);
    }
  }
}

}  // namespace tavli::test
