#include "control/weighing.hpp"

#include <algorithm>

#include "core/exchange.hpp"
#include "core/review.hpp"

namespace tavli::control {
namespace {

/// None if the roll makes no difference, as naming one would blame the dice.
std::vector<Turn> sorest_reply(Opponent& computer, const StatePtr& after_best,
                               const StatePtr& after_tried) {
  const auto reply = [&computer](const StatePtr& state, Roll roll) {
    return computer.analyse({state, roll}, {.depth = 0}, {}, {}).best();
  };
  std::vector<RankedLine> replies;
  for (const Roll roll : all_rolls) {
    RankedLine& line = replies.emplace_back(reply(after_tried, roll));
    line.score -= reply(after_best, roll).score;
  }
  const RankedLine& sorest = *std::ranges::max_element(replies, {}, &RankedLine::score);
  if (std::ranges::count(replies, sorest.score, &RankedLine::score) == std::ssize(replies))
    return {};
  return {sorest.turn};
}

void drop_idle_doubles(RankedLine& line, const Situation& situation) {
  if (!line.doubles) return;
  const Side mover = situation.state->to_move();
  if (situation.needs_one_point(mover)) line.doubles->win = 0;
  if (situation.needs_one_point(other(mover))) line.doubles->loss = 0;
}

}  // namespace

Weighing weighing_of(Opponent& computer, const Situation& situation, RankedLine best,
                     RankedLine tried) {
  Weighing weighing{std::move(best), std::move(tried)};
  const Turn& turn = weighing.tried.turn;
  drop_idle_doubles(weighing.best, situation);
  drop_idle_doubles(weighing.tried, situation);
  const StatePtr after_best = situation.state->after(weighing.best.turn);
  const StatePtr after = situation.state->after(turn);
  if (after->outcome()) return weighing;
  if (!turn.roll) {
    weighing.refutation = weighing.tried.continuation;
    weighing.refutation.resize(point_of_exchange(after, weighing.refutation));
  } else if (!after_best->outcome()) {
    weighing.refutation = sorest_reply(computer, after_best, after);
  }
  return weighing;
}

Weighing weigh(Opponent& computer, const Situation& situation, const Turn& turn,
               AnalysisLimits limits) {
  limits.also = turn;
  const Analysis found = computer.analyse(situation, limits, {}, {});
  const auto own = std::ranges::find(found.lines, turn, &RankedLine::turn);
  return weighing_of(computer, situation, found.best(),
                     own != found.lines.end() ? *own : found.best());
}

std::optional<Weighing> find_blunder(Opponent& computer, const Situation& situation,
                                     const Turn& turn) {
  if (situation.state->turns(situation.roll).size() == 1) return std::nullopt;
  using std::chrono::milliseconds;
  const AnalysisLimits look = situation.roll ? brief_look(100'000, milliseconds(120))
                                             : brief_look(300'000, milliseconds(150));
  Weighing weighing = weigh(computer, situation, turn, look);
  const Mark mark = mark_for(weighing.tried.cost, situation.roll ? Chance::dice : Chance::none);
  return mark == Mark::blunder ? std::optional(std::move(weighing)) : std::nullopt;
}

}  // namespace tavli::control
