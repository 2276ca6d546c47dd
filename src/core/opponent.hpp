#pragma once

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <thread>
#include <utility>
#include <vector>

#include <tavli/core/state.hpp>

#include "core/both.hpp"

namespace tavli {

/// The gentle opponent (core/gentle.hpp) is made of the others, and no Opponent is given it.
enum class Level : std::uint8_t { gentle, beginner, casual, club, strong, master };

constexpr int number(Level level) { return static_cast<int>(level); }

inline int cores() { return std::max(1, static_cast<int>(std::thread::hardware_concurrency())); }

/// All that the computer may know. The dice seed is deliberately not part of it.
struct Situation {
  StatePtr state;
  std::optional<Roll> roll;
  /// What each side still needs to win the match; nothing when the match has no set length.
  std::optional<BySide<int>> points_needed;

  /// Whether a single win would end the match, so that a double is worth no more.
  bool needs_one_point(Side side) const { return points_needed && (*points_needed)[side] == 1; }
};

/// The mover's clock.
struct TimeLeft {
  std::chrono::milliseconds now{};        ///< Until it runs out on this turn.
  std::chrono::milliseconds increment{};  ///< Or the delay.
  std::optional<int> moves;               ///< Until the clock is filled again.

  /// A share of what is left, with a margin kept for the answer to arrive.
  constexpr std::chrono::milliseconds for_this_move() const {
    constexpr std::chrono::milliseconds lag{100};
    constexpr int horizon = 30;
    const auto usable = now - lag;
    const auto share =
        (usable - increment) / std::clamp(moves.value_or(horizon), 1, horizon) + increment;
    return std::max(std::min(share, usable * 7 / 10), std::chrono::milliseconds(1));
  }
};

/// How hard to think about a move.
struct Effort {
  Level level = Level::master;
  /// The thinking time at the top level, and a ceiling at the others. About a second if neither
  /// this nor `nodes` is set.
  std::optional<std::chrono::milliseconds> time;
  /// A budget of positions that replaces `time`, so that one thread always answers the same.
  std::optional<std::uint64_t> nodes;
  int threads = 1;
  /// Seeds the oversights of the low levels and the choice among equally good openings.
  std::optional<std::uint64_t> variety;
  /// Replaces the usual second, as `nodes` does.
  std::optional<int> depth;
};

enum class Purpose : std::uint8_t {
  study,   ///< Deepens until a limit, a stop request, or there is nothing more to learn.
  play,    ///< Also ends once the choice is clear, and so answers a forced turn at once.
  review,  ///< Does the game's own fixed work unless given a limit, so it always reads the same.
};

/// What an analysis is asked for. It ends at the first limit that it meets. With `depth` or
/// `nodes`, no `time` and one thread, it always gives the same answer.
struct AnalysisLimits {
  Purpose purpose = Purpose::study;
  std::optional<std::chrono::milliseconds> time;
  std::optional<std::uint64_t> nodes;
  /// In turns. Without dice it counts from 1; with dice, from 0 and after the play, up to 4.
  std::optional<int> depth;
  int threads = 1;
  std::size_t lines = 1;
  /// The legal turns to choose among. Empty means all.
  std::vector<Turn> only;
  /// A legal turn that also gets a line in the final answer, however bad it is.
  std::optional<Turn> also;
  /// Bounds the search. Its errors are made only in play.
  Level level = Level::master;
  /// As in Effort. Without it the top level plays the opening that it values most.
  std::optional<std::uint64_t> variety;
  /// With dice: after the search, plays each line out this many times, and ranks the lines by
  /// that. `variety` seeds the dice, and only a stop request ends it early.
  std::size_t rollout = 0;
  /// For a review with no limit: each step, from 0 to 2, is about ten times the work.
  int effort = 0;
};

/// Half the widths of a rollout's 95% confidence intervals.
struct Margins {
  double chance = 0;
  double cost = 0;

  bool operator==(const Margins&) const = default;
};

struct DoubleChances {
  double win = 0;
  double loss = 0;

  bool operator==(const DoubleChances&) const = default;
};

/// A win that nothing can prevent. There may be a quicker one.
struct ForcedWin {
  Side winner{};
  int turns = 0;  ///< Of both sides, from the line's first to the last.

  /// The N of "wins in N": the winner's own turns.
  int moves() const { return (turns + 1) / 2; }
  bool operator==(const ForcedWin&) const = default;
};

/// A turn, and what comes of it for the mover.
struct RankedLine {
  Turn turn;
  std::vector<Turn> continuation;  ///< The expected turns after it. There are none with dice.
  int depth = 0;
  /// The expected share of the game, from 0 to 1, with a draw as a half.
  double chance = 0.5;
  /// In a game that can be won double. A double win is part of `chance`.
  std::optional<DoubleChances> doubles;
  /// What the best line gains over this one: the difference of the chances, and where a double
  /// counts, a share for that too. Never negative.
  double cost = 0;
  /// The lead in the game's own unit: men, or points a game.
  double score = 0;
  std::optional<ForcedWin> forced;
  bool is_drawn = false;           ///< Known to end in a draw, unless one side errs.
  std::optional<Margins> margins;  ///< When the figures come from a rollout.

  bool operator==(const RankedLine&) const = default;
};

struct Analysis {
  std::vector<RankedLine> lines;  ///< The best first, and at least one.
  std::uint64_t nodes = 0;
  std::size_t games = 0;  ///< Rolled out so far, for each line.

  const RankedLine& best() const { return lines.front(); }
};

/// Told of each finished depth and each batch of a rollout, on the thread that called analyse().
using AnalysisProgress = std::function<void(const Analysis&)>;

/// A played turn beside the best one, with chances and cost as in RankedLine.
struct Judgement {
  Turn best;
  double chance_after_best = 0;
  double chance_after_played = 0;
  double cost = 0;
  /// What the roll was worth to the mover beyond the average roll, as a chance. 0 without dice.
  double luck = 0;
  /// Why: the better line, and the refutation. They are the same when the turn cost nothing.
  RankedLine best_line;
  RankedLine played_line;
};

/// A computer player for one variant. One thread at a time may use it. Each call needs a state
/// with a legal turn, and gives a legal answer within a few milliseconds of a stop request.
class Opponent {
 public:
  virtual ~Opponent() = default;

  /// The one way into the search.
  virtual Analysis analyse(const Situation& situation, const AnalysisLimits& limits,
                           const std::stop_token& stop, const AnalysisProgress& progress) = 0;
  /// Begins to fetch, in the background, what an analysis of that state would use.
  virtual void anticipate(const State& /*state*/) {}
  /// As in Judgement.
  virtual double luck(const Situation& /*situation*/, const std::stop_token& /*stop*/) { return 0; }
  /// Whether, playing `side`, it would agree to a draw. It answers at once.
  virtual bool accepts_draw(const Situation& /*situation*/, Side /*side*/) { return false; }

  Turn choose(const Situation& situation, const Effort& effort, const std::stop_token& stop) {
    AnalysisLimits limits{.purpose = Purpose::play,
                          .time = effort.nodes ? std::nullopt : effort.time,
                          .nodes = effort.nodes,
                          .depth = effort.depth,
                          .threads = effort.threads,
                          .level = effort.level,
                          .variety = effort.variety};
    if (!limits.time && !limits.nodes && !limits.depth) limits.time.emplace(950);
    return analyse(situation, limits, stop, {}).best().turn;
  }

  /// Takes a fixed amount of work on one thread, so a review always reads the same.
  Judgement judge(const Situation& situation, const Turn& played, const std::stop_token& stop,
                  int effort = 0, std::vector<Turn> only = {}) {
    const Analysis found = analyse(
        situation,
        {.purpose = Purpose::review, .only = std::move(only), .also = played, .effort = effort},
        stop, {});
    const auto own = std::ranges::find(found.lines, played, &RankedLine::turn);
    const RankedLine& made = own != found.lines.end() ? *own : found.best();
    const RankedLine& best = made.cost > 0 ? found.best() : made;
    return {best.turn, best.chance, made.chance, made.cost, luck(situation, stop), best, made};
  }
};

}  // namespace tavli
