#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>
#include <condition_variable>
#include <deque>
#include <istream>
#include <mutex>
#include <ostream>
#include <sstream>
#include <thread>

#include "app/commands.hpp"
#include "app/hub_text.hpp"
#include "computer/dama/opponent.hpp"
#include "dama/state.hpp"
#include "text/cli.hpp"

namespace tavli::app::hub {
namespace {

using Seconds = std::chrono::duration<double>;
using computer::dama::most_threads;

/// The 10x10 rule sets, by the names that the protocol gives them.
std::map<std::string, const Variant*> variants_on_offer() {
  std::map<std::string, const Variant*> offer;
  for (const Variant* variant : dama::variants()) {
    const VariantInfo& info = variant->info();
    if (info.size == 10)
      offer.emplace(info.rules == "international" ? "normal" : info.rules, variant);
  }
  return offer;
}

AnalysisLimits limits_of(const Line& level) {
  const auto within = [&](std::string_view name, double least, double most) {
    const auto value = level.number(name);
    return value ? std::optional(std::clamp(*value, least, most)) : std::nullopt;
  };
  constexpr double longest = 1e6;
  const auto time = [&](std::string_view name, double least) {
    const Seconds seconds(within(name, least, longest).value_or(0));
    return std::chrono::round<std::chrono::milliseconds>(seconds);
  };
  AnalysisLimits limits;
  if (const auto depth = within("depth", 1, 1000)) limits.depth = static_cast<int>(*depth);
  if (const auto nodes = within("nodes", 0, 1e18))
    limits.nodes = static_cast<std::uint64_t>(*nodes);
  if (level.number("move-time")) {
    limits.time = time("move-time", 0);
  } else if (level.has("time")) {
    // The increment is added before the move, so a clock below zero may still have time on it.
    TimeLeft clock{time("time", -longest) + time("inc", 0), time("inc", 0)};
    if (const auto moves = within("moves", 0, 1000); moves >= 1)
      clock.moves = static_cast<int>(*moves);
    limits.time = clock.for_this_move();
  } else if (!limits.depth && !limits.nodes && !level.has("infinite")) {
    limits.time = std::chrono::seconds(1);
  }
  return limits;
}

/// A line's moves, from its first.
std::vector<std::string> moves_of(const Variant& variant, StatePtr state, const RankedLine& line) {
  std::vector<std::string> texts;
  const auto add = [&](const Turn& turn) {
    texts.push_back(write_move(dama::rules_of(variant).board, dama::move_of(*state, turn)));
    state = state->after(turn);
  };
  add(line.turn);
  for (const Turn& turn : line.continuation) add(turn);
  return texts;
}

/// In men. As in Scan, a forced win is 100 less a hundredth for each turn that it takes.
double score_of(const RankedLine& line) {
  return line.forced ? std::copysign(100 - line.forced->turns / 100.0, line.score) : line.score;
}

/// One `go`, with all that it needs: later commands cannot change it.
struct Order {
  const Variant* variant = nullptr;
  StatePtr state;
  AnalysisLimits limits;
  bool new_game = false;
  bool pondering = false;
  bool endless = false;
  bool awaited = false;   ///< Whether a later command waits for it to end.
  bool replaced = false;  ///< By the search after a ponder-hit, which answers in its place.
  std::vector<std::string> afterwords;  ///< Lines that follow its answer.
  std::stop_source stop;
};

/// Searches in the order of the `go`s, on a thread of its own, so that the reader never waits.
class Thinker {
 public:
  explicit Thinker(std::ostream& out) : out_(out) {}

  /// Every order still gets its answer.
  ~Thinker() {
    const std::scoped_lock lock(mutex_);
    for (Order& order : orders_) {
      if (!order.awaited) order.stop.request_stop();
    }
  }

  void say(const std::string& line) {
    const std::scoped_lock lock(output_);
    out_ << line << '\n' << std::flush;
  }

  /// After the answers of the searches that have been ordered.
  void say_in_turn(const std::string& line) {
    const std::scoped_lock lock(mutex_);
    if (orders_.empty()) return say(line);
    orders_.back().afterwords.push_back(line);
  }

  bool is_heard() {
    const std::scoped_lock lock(output_);
    return out_.good();
  }

  void complain(std::string_view message) {
    say(fmt::format("error message=\"{}\"", excerpt(message.substr(0, message.find('"')))));
  }

  void add(Order order) {
    const std::scoped_lock lock(mutex_);
    orders_.push_back(std::move(order));
    news_.notify_one();
  }

  /// Lets the search in hand run to its limit, or stops it if it has none.
  void await() {
    const std::scoped_lock lock(mutex_);
    if (orders_.empty()) return;
    orders_.back().awaited = true;
    if (orders_.back().endless) orders_.back().stop.request_stop();
  }

  void stop_all() {
    const std::scoped_lock lock(mutex_);
    for (Order& order : orders_) order.stop.request_stop();
  }

  /// Ends the pondering without an answer, and gives its order. Nothing if there is none.
  std::optional<Order> take_back_pondering() {
    const std::scoped_lock lock(mutex_);
    if (orders_.empty() || !orders_.back().pondering || !orders_.back().stop.request_stop()) {
      return std::nullopt;
    }
    orders_.back().replaced = true;
    return orders_.back();
  }

 private:
  void work(const std::stop_token& closing) {
    std::unique_lock lock(mutex_);
    while (news_.wait(lock, closing, [this] { return !orders_.empty(); })) {
      const Order order = orders_.front();
      lock.unlock();
      std::string answer = "done";
      try {
        answer += think(order);
      } catch (const std::bad_alloc&) {
        complain(text::cli::out_of_memory(text::Language::english));
      } catch (const std::exception& error) {
        complain(error.what());
      }
      lock.lock();
      if (!orders_.front().replaced) say(answer);
      for (const std::string& line : orders_.front().afterwords) say(line);
      orders_.pop_front();
    }
  }

  /// The arguments of `done`.
  std::string think(const Order& order) {
    const auto started = std::chrono::steady_clock::now();
    if (order.new_game) player_.reset();
    if (!order.state) {
      complain("no position with a legal move");
      return "";
    }
    if (!player_) player_ = game_of(*order.variant).make_opponent(*order.variant);
    const auto inform = [&](const Analysis& found) {
      const double time =
          std::max(1e-6, Seconds(std::chrono::steady_clock::now() - started).count());
      say(fmt::format("info depth={} score={:.2f} nodes={} time={:.3f} nps={:.1f} pv=\"{}\"",
                      found.best().depth, score_of(found.best()), found.nodes, time,
                      static_cast<double>(found.nodes) / time / 1e6,
                      fmt::join(moves_of(*order.variant, order.state, found.best()), " ")));
      if (!is_heard()) stop_all();
    };
    const Analysis found =
        player_->analyse({order.state}, order.limits, order.stop.get_token(), inform);
    inform(found);
    const std::vector<std::string> moves = moves_of(*order.variant, order.state, found.best());
    return fmt::format(" move={}{}", moves[0], moves.size() > 1 ? " ponder=" + moves[1] : "");
  }

  std::ostream& out_;
  std::mutex output_;
  std::mutex mutex_;
  std::condition_variable_any news_;
  std::deque<Order> orders_;  // The first is in hand.
  std::unique_ptr<Opponent> player_;
  // Last, so that it ends before anything that it uses.
  std::jthread thread_{[this](const std::stop_token& closing) { work(closing); }};
};

class Session {
 public:
  explicit Session(std::ostream& out) : thinker_(out) {}

  bool is_heard() { return thinker_.is_heard(); }

  /// Commands and arguments that it does not know are ignored, as the protocol asks.
  void obey(const Line& line) {
    const std::string& command = line.command;
    if (command == "ping") return thinker_.say("pong");
    if (command == "stop" || command == "quit") return thinker_.stop_all();
    if (command == "ponder-hit") return start_clock();
    if (command == "hub") return introduce();
    if (command == "set-param") return set(line.text("name"), line);
    if (command == "init" || command == "new-game") start_afresh();
    if (command == "init") return thinker_.say_in_turn("ready");
    if (command == "pos") return set_up(line);
    if (command == "level") return set_level(line);
    if (command == "go") return go(line);
  }

 private:
  void introduce() {
    std::vector<std::string> names;
    std::string chosen;
    for (const auto& [name, variant] : variants_on_offer()) {
      names.push_back(name);
      if (variant == variant_) chosen = name;
    }
    thinker_.say(fmt::format(
        "id name=Tavli version={}\nparam name=variant value={} type=enum values=\"{}\"\n"
        "param name=threads value={} type=int min=1 max={}\nwait",
        TAVLI_VERSION, chosen, fmt::join(names, " "), threads_, most_threads));
  }

  void set(const std::string& name, const Line& line) {
    if (name == "threads") {
      const double threads = line.number("value").value_or(0);
      if (threads < 1 || threads > most_threads)
        return thinker_.complain("no such number of threads");
      threads_ = static_cast<int>(threads);
    } else if (name == "variant") {
      const auto offer = variants_on_offer();
      const auto found = offer.find(line.text("value"));
      if (found == offer.end()) return thinker_.complain("no such variant");
      if (found->second == variant_) return;
      start_afresh();
      variant_ = found->second;
      state_ = variant_->start({});
    }
  }

  void start_afresh() {
    thinker_.await();
    new_game_ = true;
  }

  void set_up(const Line& line) {
    state_ = nullptr;
    const dama::Rules& rules = dama::rules_of(*variant_);
    const auto position = parse_position(rules.board, line.text("pos"));
    if (line.has("pos") && !position) return thinker_.complain("bad position");
    StatePtr state = position ? dama::make_state(rules, *position) : variant_->start({});
    std::istringstream moves(line.text("moves"));
    for (std::string text; moves >> text;) {
      const auto move = parse_move(rules, dama::position_of(*state), text);
      const bool won = state->outcome().value_or(Outcome{}).winner.has_value();
      if (!move || won) return thinker_.complain("illegal move " + text);
      state = state->after(dama::turn_of(*state, *move));
    }
    if (!state->turns({}).empty()) state_ = state;
  }

  /// The `level` lines before a search add up, and last until others are given.
  void set_level(const Line& line) {
    if (std::exchange(level_was_used_, false)) level_ = {};
    for (const char* name : {"depth", "nodes", "move-time", "time", "inc", "moves"}) {
      if (line.has(name) && !line.number(name))
        thinker_.complain(fmt::format("bad level {}", name));
    }
    for (const auto& [name, value] : line.arguments) level_.arguments[name] = value;
  }

  void go(const Line& line) {
    thinker_.await();
    Order order{.variant = variant_, .state = state_, .new_game = std::exchange(new_game_, false)};
    order.pondering = line.has("ponder");
    begin(std::move(order),
          line.has("ponder") || line.has("analyze") ? Purpose::study : Purpose::play);
  }

  /// The pondered move was played. The table remembers the work, so the search just starts again.
  void start_clock() {
    if (const auto pondered = thinker_.take_back_pondering()) {
      begin({.variant = pondered->variant, .state = pondered->state}, Purpose::play);
    }
  }

  void begin(Order order, Purpose purpose) {
    level_was_used_ = level_was_used_ || order.state != nullptr;
    if (!order.pondering) order.limits = limits_of(level_);
    order.limits.purpose = purpose;
    order.limits.threads = threads_;
    order.endless = order.pondering || level_.has("infinite");
    thinker_.add(std::move(order));
  }

  const Variant* variant_ = variants_on_offer().at("normal");
  StatePtr state_ = variant_->start({});  // Null if there is nothing to search.
  int threads_ = 1;
  Line level_;
  bool level_was_used_ = false;
  bool new_game_ = false;
  Thinker thinker_;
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
    session.obey(line);
    if (line.command == "quit" || !session.is_heard()) break;
  }
  return Exit::success;
}

}  // namespace tavli::app
