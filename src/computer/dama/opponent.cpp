#include "computer/dama/opponent.hpp"

#include <array>
#include <thread>

#include "computer/dama/chances.hpp"
#include "computer/dama/endings/adviser.hpp"
#include "core/random.hpp"
#include "dama/state.hpp"

namespace tavli::computer::dama {
namespace {

/// How a level below the top one falls short.
struct Weakness {
  int depth = 0;
  std::uint64_t nodes = 0;
  Value noise = 0;       ///< The most that it may fancy a move for no reason.
  double oversight = 0;  ///< How often it forgets to ask what the other side can take.
};

constexpr std::array weaknesses{
    Weakness{.depth = 1, .nodes = 2'000, .noise = 400, .oversight = 0.35},
    Weakness{.depth = 2, .nodes = 2'000, .noise = 250, .oversight = 0.05},
    Weakness{.depth = 3, .nodes = 4'000, .noise = 120},
    Weakness{.depth = 6, .nodes = 20'000, .noise = 40},
};

constexpr Value opening_noise = 20;
constexpr std::uint64_t most_positions = 2'000'000;  // 16 MB
constexpr std::array<std::uint64_t, 3> nodes_to_review{200'000, 2'000'000, 20'000'000};
constexpr std::uint64_t nodes_for_a_glance = 30'000;
constexpr std::size_t usual_continuation = 11;

/// Whether neither side has yet made more than a few moves.
bool is_opening(const Board& board, const Position& position) {
  const Bits camps = board.camp(Side::white) | board.camp(Side::black);
  return position.kings == 0 && count(camps & ~position.occupied()) <= 4;
}

/// If a draw is known to be the best that there is, leaves only the moves that draw, to be
/// searched.
bool keep_draws(std::vector<Candidate>& candidates) {
  const auto at_best = [](const Candidate& each) { return each.known.value_or(won); };
  if (at_best(std::ranges::max(candidates, {}, at_best)) != 0) return false;
  std::erase_if(candidates, [](const Candidate& each) { return each.known != 0; });
  for (Candidate& each : candidates) each.known.reset();
  return true;
}

/// One call of analyse().
struct Job {
  const State& state;
  const AnalysisLimits& asked;
  const AnalysisProgress& progress;
  SearchRoot root;
  SearchLimits limits;
  int threads = 1;

  void cap(int depth, std::uint64_t nodes) {
    limits.depth = std::min(limits.depth, depth);
    limits.nodes = std::min(limits.nodes, nodes);
    threads = 1;
  }

  /// Such a search starts with an empty table, so that it owes nothing to those before it.
  bool must_repeat() const {
    return threads == 1 && (asked.depth || limits.nodes != SearchLimits().nodes);
  }
};

class DamaOpponent final : public Opponent {
 public:
  DamaOpponent(const Rules& rules, const Weights& weights, Tablebase& tablebase)
      : rules_(rules),
        evaluation_(rules.board, weights),
        calibration_(learned_calibration(rules)),
        adviser_(tablebase) {}

  Analysis analyse(const Situation& situation, const AnalysisLimits& asked,
                   const std::stop_token& stop, const AnalysisProgress& progress) override {
    Job job = job_for(*situation.state, asked, stop, progress);
    const bool forced = asked.purpose == Purpose::play && job.root.candidates.size() == 1;
    if (asked.level == Level::master && !forced) consult_endings(job, endings_for(job));
    weaken(job);
    if (forced) job.cap(1, weaknesses.front().nodes);
    Analysis analysis = search(job);
    if (asked.also) add_line(job, *asked.also, analysis);
    return analysis;
  }

  void anticipate(const State& state) override { adviser_.tables_at_hand(position_of(state)); }

  /// It takes a draw when it stands worse, or level with little left to play for.
  bool accepts_draw(const Situation& situation, Side side) override {
    const State& state = *situation.state;
    // Enough to see a win of a dozen turns in an ending whose table is not yet built. With no
    // deadline, a busy machine gives the same answer.
    const AnalysisLimits look{.nodes = 1'000'000};
    const AnalysisProgress unwatched;
    Job job = job_for(state, look, {}, unwatched);
    consult_endings(job, adviser_.tables_at_hand(job.root.position));
    const double value = man_value * search(job).best().score;
    const bool late = 3 * count(position_of(state).occupied()) <= rules_.board.places() ||
                      history_of(state).counts().king_turns > turns_before_fading;
    return chance_of(side == state.to_move() ? value : -value) < (late ? 0.56 : 0.4);
  }

 private:
  Job job_for(const State& state, const AnalysisLimits& asked, const std::stop_token& stop,
              const AnalysisProgress& progress) const {
    Job job{state, asked, progress, root_of(rules_, position_of(state), history_of(state))};
    if (!asked.only.empty()) job.root.candidates.clear();
    for (const Turn& turn : asked.only) job.root.candidates.push_back({move_of(state, turn)});
    if (asked.purpose != Purpose::play) job.root.repetition = Repetition::third_time;
    job.threads = std::clamp(asked.threads, 1, most_threads);
    job.limits = {.depth = std::clamp(asked.depth.value_or(most_depth), 1, most_depth),
                  .nodes = asked.nodes.value_or(job.limits.nodes),
                  .lines = std::max<std::size_t>(asked.lines, 1),
                  .stop = stop};
    if (asked.time) job.limits.deadline = Clock::now() + *asked.time;
    if (asked.purpose == Purpose::review && !asked.time && !asked.nodes && !asked.depth) {
      job.cap(most_depth, nodes_to_review[std::clamp(asked.effort, 0, 2)]);
    }
    return job;
  }

  KnownEndings endings_for(const Job& job) {
    return job.must_repeat() && !job.limits.deadline
               ? adviser_.wait_for_tables(job.root, job.asked.purpose, job.limits.stop)
               : adviser_.tables_at_hand(job.root.position);
  }

  void consult_endings(Job& job, KnownEndings endings) const {
    job.limits.endings = endings;
    adviser_.value_candidates(job.root, endings);
    // Among moves that draw, a search without tables picks the one that leaves most room for error.
    if (job.asked.purpose == Purpose::play && keep_draws(job.root.candidates))
      job.limits.endings = {};
  }

  /// Only the choice of a move has errors and taste. In a ranking they would belie the chances.
  void weaken(Job& job) const {
    const Weakness* const weakness =
        job.asked.level == Level::master ? nullptr : &weaknesses.at(number(job.asked.level) - 1);
    if (weakness != nullptr) job.cap(weakness->depth, weakness->nodes);
    if (job.asked.purpose != Purpose::play) return;

    const Position& position = job.root.position;
    Random random = Random(job.asked.variety.value_or(0)).branch(key_of(position));
    const auto add_noise = [&](Value most) {
      for (Candidate& each : job.root.candidates)
        each.bias = static_cast<Value>(random.below(most));
    };
    if (weakness == nullptr) {
      if (job.asked.variety && is_opening(rules_.board, position)) add_noise(opening_noise);
      return;
    }
    add_noise(weakness->noise);
    if (random.fraction() >= weakness->oversight) return;
    const auto looks = [&](const Candidate& each) {
      return each.bias - evaluation_(position.after(each.move));
    };
    job.root.candidates = {std::ranges::max(job.root.candidates, {}, looks)};
  }

  /// The threads share the work through the table.
  Analysis search(const Job& job) {
    std::optional<TranspositionTable> fresh;
    if (job.must_repeat()) {
      fresh.emplace(std::min(job.limits.nodes / 2, most_positions));
    } else {
      (table_ ? *table_ : table_.emplace(most_positions)).age();
    }
    TranspositionTable& table = fresh ? *fresh : *table_;
    const auto make_search = [&] { return std::make_unique<Search>(rules_, evaluation_, table); };

    std::vector<std::jthread> helpers;
    helpers.reserve(job.threads - 1);
    for (int helper = 1; helper < job.threads; ++helper) {
      helpers.emplace_back([&job, search = make_search()](std::stop_token stop) {
        search->run(
            job.root,
            {.lines = job.limits.lines, .stop = std::move(stop), .endings = job.limits.endings});
      });
    }
    const SearchResult result = make_search()->run(job.root, job.limits, [&](const auto& so_far) {
      if (job.progress) job.progress(analysis_of(job, so_far, table));
    });
    for (std::jthread& helper : helpers) helper.request_stop();
    return analysis_of(job, result, table);
  }

  /// Gives the turn a search as deep as the best line's, unless it has a line already.
  void add_line(const Job& job, const Turn& turn, Analysis& analysis) {
    std::vector<RankedLine>& lines = analysis.lines;
    const Move move = move_of(job.state, turn);
    auto own = std::ranges::find(
        lines, move, [&](const RankedLine& line) { return move_of(job.state, line.turn); });
    if (own == lines.end()) {
      const AnalysisProgress unwatched;
      Job alone{job.state, job.asked, unwatched, job.root, job.limits};
      std::erase_if(alone.root.candidates,
                    [&](const Candidate& each) { return each.move != move; });
      if (alone.root.candidates.empty()) alone.root.candidates = {{move}};
      // A forced result ends a search early, at a depth that says nothing of other turns.
      if (!analysis.best().forced) alone.limits.depth = analysis.best().depth;
      const Analysis more = search(alone);
      analysis.nodes += more.nodes;
      const auto no_better = [&](const RankedLine& line) {
        return line.score <= more.best().score;
      };
      own = lines.insert(std::ranges::find_if(lines, no_better), more.best());
      set_costs(lines);
    }
    own->turn = turn;
  }

  static void set_costs(std::vector<RankedLine>& lines) {
    for (RankedLine& line : lines) line.cost = std::max(0.0, lines.front().chance - line.chance);
  }

  Analysis analysis_of(const Job& job, const SearchResult& result,
                       const TranspositionTable& table) const {
    const Position& position = job.root.position;
    Analysis analysis{.nodes = result.nodes};
    for (const Candidate& each : result.lines) {
      RankedLine line{.turn = turn_of(job.state, each.move),
                      .depth = each.depth,
                      .chance = expected_share(calibration_, rules_.board,
                                               {each.value, count(position.occupied())}),
                      .score = static_cast<double>(each.value) / man_value,
                      .is_drawn = each.known == 0};
      if (is_decided(each.value)) {
        line.forced = {each.value > 0 ? position.to_move : other(position.to_move),
                       won - std::abs(each.value)};
      }
      line.continuation = continuation(job.state.after(line.turn), job.limits.endings, table);
      analysis.lines.push_back(std::move(line));
    }
    set_costs(analysis.lines);
    return analysis;
  }

  std::vector<Turn> continuation(StatePtr state, KnownEndings endings,
                                 const TranspositionTable& table) const {
    std::vector<Turn> turns;
    for (bool has_captured = false; !state->outcome();) {
      const std::optional<Move> move = expected_move(*state, endings, table);
      if (!move) break;
      // An exchange is followed to its end.
      if (turns.size() >= usual_continuation && !has_captured && !move->captures()) break;
      has_captured = move->captures();
      turns.push_back(turn_of(*state, *move));
      state = state->after(turns.back());
    }
    return turns;
  }

  std::optional<Move> expected_move(const State& state, KnownEndings endings,
                                    const TranspositionTable& table) const {
    const Position& position = position_of(state);
    if (const auto solved = adviser_.best_move(position, history_of(state), endings)) return solved;
    const MoveList moves(rules_, position);
    const std::size_t index =
        moves.size() == 1 ? 0 : table.find(key_of(position)).value_or(TableEntry{}).move;
    return index < moves.size() ? moves[index] : best_capture(state);
  }

  /// The captures that a search plays out past its depth are in its value, but not in its table.
  std::optional<Move> best_capture(const State& state) const {
    SearchRoot root = root_of(rules_, position_of(state), history_of(state));
    const bool may_decline = std::erase_if(root.candidates, [](const Candidate& each) {
                               return !each.move.captures();
                             }) > 0;
    if (root.candidates.empty()) return std::nullopt;
    TranspositionTable scratch(1);
    const Candidate best = std::make_unique<Search>(rules_, evaluation_, scratch)
                               ->run(root, {.depth = 1, .nodes = nodes_for_a_glance})
                               .lines.front();
    if (may_decline && best.value <= evaluation_(root.position)) return std::nullopt;
    return best.move;
  }

  const Rules& rules_;
  Evaluation evaluation_;
  Calibration calibration_;
  std::optional<TranspositionTable> table_;
  Adviser adviser_;
};

}  // namespace

std::unique_ptr<Opponent> make_opponent(const Variant& variant) {
  return make_opponent_with(variant, learned_weights(rules_of(variant)));
}

std::unique_ptr<Opponent> make_opponent_with(const Variant& variant, const Weights& weights) {
  const Rules& rules = rules_of(variant);
  return std::make_unique<DamaOpponent>(rules, weights, Tablebase::shared(rules));
}

std::unique_ptr<Opponent> make_caching_opponent(const Variant& variant,
                                                const std::filesystem::path& cache) {
  const Rules& rules = rules_of(variant);
  return std::make_unique<DamaOpponent>(
      rules, learned_weights(rules), Tablebase::shared(rules, Tablebase::folder_for(rules, cache)));
}

}  // namespace tavli::computer::dama
