#include "computer/dama/opponent.hpp"

#include <array>

#include "computer/dama/chances.hpp"
#include "computer/dama/engine.hpp"
#include "core/random.hpp"
#include "dama/state.hpp"

namespace tavli::computer::dama {
namespace {

/// How a level below the top one falls short.
struct Handicap {
  int depth = 0;
  std::uint64_t nodes = 0;
  Value whim = 0;        ///< The most that it may fancy a move for no reason.
  double oversight = 0;  ///< How often it forgets to ask what the other side can take.
};

constexpr std::array handicaps{
    Handicap{.depth = 1, .nodes = 2'000, .whim = 400, .oversight = 0.35},
    Handicap{.depth = 2, .nodes = 2'000, .whim = 250, .oversight = 0.05},
    Handicap{.depth = 3, .nodes = 4'000, .whim = 120},
    Handicap{.depth = 6, .nodes = 20'000, .whim = 40},
};

constexpr Value opening_whim = 20;
constexpr auto usual_time = std::chrono::milliseconds(950);
constexpr std::uint64_t nodes_to_weigh_a_draw = 30'000;

/// Whether neither side has yet made more than a few moves.
bool is_opening(const Board& board, const Position& position) {
  const Bits camps = board.camp(Side::white) | board.camp(Side::black);
  return position.kings == 0 && count(camps & ~position.occupied()) <= 4;
}

class DamaOpponent final : public Opponent {
 public:
  DamaOpponent(const Rules& rules, const Weights& weights)
      : rules_(rules), engine_(rules, weights), calibration_(learned_calibration(rules)) {}

  Turn choose(const Situation& situation, const Effort& effort, std::stop_token stop) override {
    Limits limits{.stop = std::move(stop)};
    if (!effort.nodes) limits.deadline = Clock::now() + effort.time.value_or(usual_time);
    Problem problem = problem_at(*situation.state);
    if (effort.level == Level::master && problem.candidates.size() > 1) {
      engine_.narrow(problem, limits);
    }
    const Move move = problem.candidates.size() == 1 ? problem.candidates.front().move
                                                     : choose_among(problem, effort, limits);
    return turn_of(*situation.state, move);
  }

  Judgement judge(const Situation& situation, const Turn& played, std::stop_token stop) override {
    const State& state = *situation.state;
    const Problem problem = problem_at(state);
    const auto share_at = [&](Value value) {
      return expected_share(calibration_, rules_.board,
                            {value, count(problem.position.occupied())});
    };
    const auto [best, value] = engine_.compare(problem, move_of(state, played), stop);
    const double after_played = share_at(value);
    if (value >= best.value) return {played, after_played, after_played};
    const double after_best = share_at(best.value);
    return {turn_of(state, best.move), after_best, after_played, after_best - after_played};
  }

  /// It takes a draw when it stands worse, or level with little left to play for.
  bool accepts_draw(const Situation& situation, Side side) override {
    const Problem problem = problem_at(*situation.state);
    const Value value = engine_.think_afresh(problem, {.nodes = nodes_to_weigh_a_draw}).value;
    const double chance = chance_of(side == problem.position.to_move ? value : -value);
    const bool late = 3 * count(problem.position.occupied()) <= rules_.board.places() ||
                      problem.history.counts().king_turns > turns_before_fading;
    return chance < (late ? 0.56 : 0.4);
  }

 private:
  Problem problem_at(const State& state) const {
    return problem_of(rules_, position_of(state), history_of(state));
  }

  Move choose_among(Problem& problem, const Effort& effort, Limits limits) {
    Random random = Random(effort.variety).branch(key_of(problem.position));
    const auto fancy = [&](Value whim) {
      for (Candidate& each : problem.candidates) each.bias = static_cast<Value>(random.below(whim));
    };
    limits.nodes = effort.nodes.value_or(limits.nodes);
    if (effort.level == Level::master) {
      if (is_opening(rules_.board, problem.position)) fancy(opening_whim);
      if (effort.nodes && effort.threads <= 1) return engine_.think_afresh(problem, limits).move;
      return engine_.think(problem, limits, effort.threads).move;
    }
    const Handicap& handicap = handicaps.at(number(effort.level) - 1);
    fancy(handicap.whim);
    if (random.fraction() < handicap.oversight) return best_looking(problem);
    limits.depth = handicap.depth;
    limits.nodes = std::min(limits.nodes, handicap.nodes);
    return engine_.think_afresh(problem, limits).move;
  }

  /// The move that leaves the best picture, whatever can be taken in it.
  Move best_looking(const Problem& problem) const {
    const auto looks = [&](const Candidate& candidate) {
      return candidate.bias - engine_.evaluation()(problem.position.after(candidate.move));
    };
    return std::ranges::max(problem.candidates, {}, looks).move;
  }

  const Rules& rules_;
  Engine engine_;
  Calibration calibration_;
};

}  // namespace

std::unique_ptr<Opponent> make_opponent(const Variant& variant) {
  return make_opponent_with(variant, learned_weights(rules_of(variant)));
}

std::unique_ptr<Opponent> make_opponent_with(const Variant& variant, const Weights& weights) {
  return std::make_unique<DamaOpponent>(rules_of(variant), weights);
}

}  // namespace tavli::computer::dama
