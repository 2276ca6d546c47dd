#include "app/hub.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <istream>
#include <mutex>
#include <ostream>
#include <sstream>
#include <thread>

#include "app/hub_text.hpp"
#include "computer/dama/engine.hpp"
#include "dama/state.hpp"

namespace tavli::app::hub {
namespace {

using namespace computer::dama;
using Seconds = std::chrono::duration<double>;

/// The 10x10 rule sets, by the names that the protocol gives them.
std::map<std::string, const Rules*> rules_on_offer() {
  std::map<std::string, const Rules*> offer;
  for (const Variant* variant : tavli::dama::variants()) {
    if (variant->info().size != 10) continue;
    const Rules& rules = rules_of(*variant);
    offer.emplace(rules.name == "international" ? "normal" : rules.name, &rules);
  }
  return offer;
}

/// How long a `level` allows for one move. Nothing means that it sets no time.
std::optional<Seconds> time_allowed(const Line& level) {
  constexpr double longest = 1e6;
  if (const auto fixed = level.number("move-time")) return Seconds(std::min(*fixed, longest));
  if (!level.has("time")) {
    const bool untimed = level.number("depth") || level.number("nodes") || level.has("infinite");
    return untimed ? std::nullopt : std::optional(Seconds(1));
  }
  const double increment = level.number("inc").value_or(0);
  const double left = level.number("time").value_or(0);
  const double moves = level.number("moves").value_or(0);
  const double share = left / (moves >= 1 ? std::min(moves, 30.0) : 30) + increment;
  return Seconds(std::min({share, 0.7 * (left + increment), longest}));
}

Limits limits_of(const Line& level) {
  Limits limits;
  if (const auto depth = level.number("depth")) {
    limits.depth = static_cast<int>(std::clamp<double>(*depth, 1, most_depth));
  }
  if (const auto nodes = level.number("nodes")) {
    limits.nodes = static_cast<std::uint64_t>(std::min(*nodes, 1e18));
  }
  if (const auto time = time_allowed(level)) {
    limits.deadline = Clock::now() + std::chrono::duration_cast<Clock::duration>(*time);
  }
  return limits;
}

class Session {
 public:
  explicit Session(std::ostream& out) : out_(out) {}

  /// Commands and arguments that it does not know are ignored, as the protocol asks.
  void obey(const Line& line) {
    const std::string& command = line.command;
    if (command == "ping") return say("pong");
    if (command == "stop") return stop_thinking();
    if (command == "ponder-hit") return start_clock();
    if (command == "hub") return introduce();
    if (command == "set-param") return set(line.text("name"), line);
    if (command == "init" || command == "new-game") start_afresh();
    if (command == "init") return say("ready");
    if (command == "pos") return set_up(line);
    if (command == "level") return set_level(line);
    if (command == "go") return go(line);
  }

 private:
  enum class Mode : std::uint8_t { think, ponder, analyze };

  void say(const std::string& line) {
    const std::scoped_lock lock(output_);
    out_ << line << '\n' << std::flush;
  }

  void complain(std::string_view message) { say(fmt::format("error message=\"{}\"", message)); }

  void introduce() {
    std::vector<std::string> names;
    for (const auto& [name, rules] : rules_on_offer()) names.push_back(name);
    say("id name=Tavli version=" TAVLI_VERSION);
    say(fmt::format("param name=variant value=normal type=enum values=\"{}\"",
                    fmt::join(names, " ")));
    say(fmt::format("param name=threads value=1 type=int min=1 max={}", most_threads));
    say("wait");
  }

  void set(const std::string& name, const Line& line) {
    if (name == "threads") {
      const double threads = line.number("value").value_or(0);
      if (threads < 1 || threads > most_threads) return complain("no such number of threads");
      threads_ = static_cast<int>(threads);
    } else if (name == "variant") {
      const auto offer = rules_on_offer();
      const auto found = offer.find(line.text("value"));
      if (found == offer.end()) return complain("no such variant");
      finish_thinking();
      rules_ = found->second;
      engine_.reset();
      problem_ = starting_problem();
    }
  }

  Problem starting_problem() const {
    return problem_of(*rules_, starting_position(rules_->board, rules_->starts), {});
  }

  Engine& engine() {
    return engine_ ? *engine_ : engine_.emplace(*rules_, learned_weights(*rules_));
  }

  void start_afresh() {
    finish_thinking();
    engine().forget();
  }

  void set_up(const Line& line) {
    problem_.candidates.clear();
    std::optional<Position> position = parse_position(rules_->board, line.text("pos"));
    if (!line.has("pos")) position = starting_problem().position;
    if (!position) return complain("bad position");
    History history;
    std::istringstream moves(line.text("moves"));
    for (std::string text; moves >> text;) {
      const std::optional<Move> move = parse_move(*rules_, *position, text);
      if (!move) return complain("illegal move " + excerpt(text.substr(0, text.find('"'))));
      history = history.after(*rules_, *position, *move);
      position = position->after(*move);
    }
    problem_ = problem_of(*rules_, *position, std::move(history));
  }

  /// The `level` lines before a search add up, and last until others are given.
  void set_level(const Line& line) {
    if (std::exchange(level_was_used_, false)) level_ = {};
    for (const char* name : {"depth", "nodes", "move-time", "time", "inc", "moves"}) {
      if (line.has(name) && !line.number(name)) complain(fmt::format("bad level {}", name));
    }
    for (const auto& [name, value] : line.arguments) level_.arguments[name] = value;
  }

  void go(const Line& line) {
    finish_thinking();
    if (problem_.candidates.empty()) {
      complain("no position with a legal move");
      return say("done");  // The client waits for it.
    }
    level_was_used_ = true;
    begin(line.has("ponder") ? Mode::ponder : line.has("analyze") ? Mode::analyze : Mode::think);
  }

  void begin(Mode mode) {
    Limits limits = mode == Mode::ponder ? Limits() : limits_of(level_);
    mode_ = mode;
    endless_ = mode == Mode::ponder || level_.has("infinite");
    answer_due_ = true;
    thinker_ = std::jthread([this, &player = engine(), problem = problem_, limits, mode,
                             threads = threads_](std::stop_token stop) mutable {
      limits.stop = std::move(stop);
      if (problem.candidates.size() > 1) player.narrow(problem, limits);
      if (mode == Mode::think && problem.candidates.size() == 1) limits.depth = 1;
      think(player, problem, limits, threads);
    });
  }

  void think(Engine& player, const Problem& problem, const Limits& limits, int threads) {
    const auto started = Clock::now();
    const auto line_from = [&](Move move) {
      std::vector<std::string> texts;
      for (const Move each : player.expected_line(problem.position, move)) {
        texts.push_back(write_move(rules_->board, each));
      }
      return texts;
    };
    const auto inform = [&](const Verdict& verdict) {
      const double time = std::max(1e-6, Seconds(Clock::now() - started).count());
      say(fmt::format("info depth={} score={:.2f} nodes={} time={:.3f} nps={:.1f} pv=\"{}\"",
                      verdict.depth, static_cast<double>(verdict.value) / man_value, verdict.nodes,
                      time, static_cast<double>(verdict.nodes) / time / 1e6,
                      fmt::join(line_from(verdict.move), " ")));
    };
    const Verdict verdict = player.think(problem, limits, threads, inform);
    if (!answer_due_.exchange(false)) return;
    inform(verdict);
    const std::vector<std::string> line = line_from(verdict.move);
    say(fmt::format("done move={}{}", line[0], line.size() > 1 ? " ponder=" + line[1] : ""));
  }

  /// The pondered move was played. The table remembers the work, so the search just starts again.
  void start_clock() {
    if (mode_ != Mode::ponder || !answer_due_.exchange(false)) return;
    stop_thinking();
    begin(Mode::think);
  }

  void stop_thinking() { thinker_ = {}; }

  /// Lets a search run to its limit, if it has one.
  void finish_thinking() {
    if (thinker_.joinable() && !endless_) thinker_.join();
    stop_thinking();
  }

  std::ostream& out_;
  std::mutex output_;
  const Rules* rules_ = rules_on_offer().at("normal");
  std::optional<Engine> engine_;
  int threads_ = 1;
  Problem problem_ = starting_problem();
  Line level_;
  bool level_was_used_ = false;
  bool endless_ = false;
  Mode mode_{};
  std::atomic<bool> answer_due_ = false;
  std::jthread thinker_;  // Last, so that it ends before anything that it uses.
};

}  // namespace
}  // namespace tavli::app::hub

namespace tavli::app {

Exit speak_hub(const Invocation& call) {
  // Reading must not flush the output while the thinking thread writes to it.
  call.console.in.tie(nullptr);
  hub::Session session(call.console.out);
  for (std::string text; std::getline(call.console.in, text);) {
    const hub::Line line = hub::parse_line(text);
    if (line.command == "quit") break;
    session.obey(line);
  }
  return Exit::success;
}

}  // namespace tavli::app
