#include <fmt/format.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>
#include <map>
#include <vector>

#include "store/playing.hpp"
#include "store/progress.hpp"
#include "store/saves.hpp"
#include "support/catch.hpp"

namespace tavli::test {
namespace {

/// The real program, following a script that never ends. A line with `sign` in it shows a step.
class Running {
 public:
  Running(std::vector<const char*> words, const store::Path& home, const std::string& script,
          std::string_view sign)
      : sign_(sign) {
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
      ::dup2(output[1], STDERR_FILENO);
      ::close(input[1]);
      for (const char* name : {"XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"})
        ::setenv(name, home.c_str(), 1);
      ::execv(TAVLI_PROGRAM, const_cast<char* const*>(words.data()));
      ::_exit(EXIT_FAILURE);
    }
    ::close(input[0]);
    ::close(output[1]);
    input_ = input[1];
    output_ = ::fdopen(output[0], "r");
    REQUIRE(::write(input_, script.data(), script.size()) == std::ssize(script));
  }
  ~Running() {
    ::close(input_);
    std::fclose(output_);
    ::waitpid(process_, nullptr, 0);
  }

  /// Reads on until so many steps have been shown, or the program is gone.
  std::size_t watch(std::size_t steps) {
    std::array<char, 512> line{};
    while (shown_ < steps && std::fgets(line.data(), line.size(), output_) != nullptr) {
      shown_ += std::string_view(line.data()).find(sign_) != std::string_view::npos;
    }
    return shown_;
  }

  void kill() const { ::kill(process_, SIGKILL); }

 private:
  std::string_view sign_;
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

/// How often each test kills the program.
int kills() {
  const char* const asked = std::getenv("TAVLI_KILLS");
  return asked != nullptr ? std::atoi(asked) : 8;
}

/// Kills it soon after one of its first steps, and gives how many it had shown by then.
std::size_t kill_within(std::size_t steps, Running running, Random& random) {
  const std::size_t awaited = 1 + random.below(steps);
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

std::map<std::string, std::string> files_in(const store::Path& folder) {
  std::map<std::string, std::string> files;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    const std::string name = entry.path().filename().string();
    if (!name.ends_with(".tmp")) files[name] = contents_of(entry.path());
  }
  return files;
}

}  // namespace

TEST_CASE("Killed at any moment, the program has saved every turn that it showed, and its clocks") {
  Random random(9);
  for (int trial = 0; trial < kills() / 2; ++trial) {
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
      const std::string rest = script_of(planned, saved_turns);
      const std::size_t shown =
          saved_turns + kill_within(60, {words, home.path(), rest, " played "}, random);
      const Match saved = only_save_in(home.path());
      const std::string script = script_of(saved);
      saved_turns = static_cast<std::size_t>(std::ranges::count(script, '\n'));
      CHECK(script_of(planned).starts_with(script));
      CHECK(saved_turns >= shown);
      if (has_clocks) check_clocks(saved);
    }
  }
}

TEST_CASE("Killed at any moment, a study has every change that was shown") {
  std::string script = "study dama\ntry c3-d4\n";
  for (int i = 1; i <= 200; ++i) script += fmt::format("comment {}\n", i);
  Random random(10);
  for (int trial = 0; trial < kills(); ++trial) {
    CAPTURE(trial);
    const TemporaryFolder home;
    const std::size_t shown = kill_within(30, {{}, home.path(), script, "Noted."}, random);
    const auto studies = files_in(home.path() / "tavli/studies");
    REQUIRE(studies.size() == 1);
    const std::string& text = studies.begin()->second;
    constexpr std::string_view before = "1. c3-d4 {";
    REQUIRE(text.ends_with("} *\n"));
    CHECK(std::stoul(text.substr(text.find(before) + before.size())) >= shown);
  }
}

TEST_CASE("Killed at any moment, progress has every puzzle that was left behind") {
  std::string script = "puzzles dama\n";
  for (int i = 0; i < 100; ++i) script += "next\n";
  Random random(11);
  for (int trial = 0; trial < kills(); ++trial) {
    CAPTURE(trial);
    const TemporaryFolder home;
    const std::size_t shown = kill_within(30, {{}, home.path(), script, "Puzzle "}, random);
    store::ProgressFile progress(store::real_disk(), home.path() / "tavli/progress", both_games());
    CHECK_FALSE(progress.trouble());
    CHECK(progress.now().of("").solving(variant_called("greek")).seen.size() + 1 >= shown);
  }
}

TEST_CASE("Killed while it builds endings, the next run ends with the same tables") {
  const std::vector words{"endings", "--rules=english", "--pieces=2"};
  const auto finish = [&words](const store::Path& home) {
    REQUIRE(Running(words, home, "", " tables, ").watch(1) == 1);
    return files_in(home / "tavli/endings/english-8");
  };
  const auto undisturbed = finish(TemporaryFolder().path());
  Random random(12);
  for (int trial = 0; trial < kills(); ++trial) {
    CAPTURE(trial);
    const TemporaryFolder home;
    kill_within(undisturbed.size() - 1, {words, home.path(), "", "Table "}, random);
    CHECK((finish(home.path()) == undisturbed));
  }
}

}  // namespace tavli::test
