#include "control/weighing.hpp"

#include <algorithm>

#include "core/review.hpp"

namespace tavli::control {
namespace {

/// The first reply, and then up to the last capture that follows closely on it.
std::vector<Turn> telling_part(StatePtr state, std::vector<Turn> turns) {
  constexpr std::size_t most_turns = 7;
  constexpr std::size_t most_quiet_turns = 2;
  std::size_t kept = std::min<std::size_t>(turns.size(), 1);
  for (std::size_t index = 0;
       index < std::min(turns.size(), most_turns) && index <= kept + most_quiet_turns; ++index) {
    if (is_bound(*state)) kept = index + 1;
    state = state->after(turns[index]);
  }
  turns.resize(kept);
  return turns;
}

Turn sorest_reply(Opponent& computer, const StatePtr& after_best, const StatePtr& after_tried) {
  const auto reply = [&computer](const StatePtr& state, Roll roll) {
    return computer.analyse({state, roll}, {.depth = 0}, {}, {}).best();
  };
  return reply(after_tried, std::ranges::max(all_rolls, {},
                                             [&](Roll roll) {
                                               return reply(after_tried, roll).score -
                                                      reply(after_best, roll).score;
                                             }))
      .turn;
}

}  // namespace

Weighing weigh(Opponent& computer, const Situation& situation, const Turn& turn,
               AnalysisLimits limits) {
  limits.also = turn;
  const Analysis found = computer.analyse(situation, limits, {}, {});
  const auto own = std::ranges::find(found.lines, turn, &RankedLine::turn);
  Weighing weighing{found.best(), own != found.lines.end() ? *own : found.best()};
  const StatePtr after_best = situation.state->after(weighing.best.turn);
  const StatePtr after = situation.state->after(turn);
  if (after->outcome()) return weighing;
  if (!turn.roll) {
    weighing.refutation = telling_part(after, weighing.tried.continuation);
  } else if (!after_best->outcome()) {
    weighing.refutation = {sorest_reply(computer, after_best, after)};
  }
  return weighing;
}

std::optional<Weighing> find_blunder(Opponent& computer, const Situation& situation,
                                     const Turn& turn) {
  if (situation.state->turns(situation.roll).size() == 1) return std::nullopt;
  Weighing weighing =
      weigh(computer, situation, turn, brief_look(100'000, std::chrono::milliseconds(120)));
  const Mark mark = mark_for(weighing.tried.cost, situation.roll ? Chance::dice : Chance::none);
  return mark == Mark::blunder ? std::optional(std::move(weighing)) : std::nullopt;
}

bool is_bound(const State& state) { return state.turns({}).size() == 1 || state.remark({}); }

}  // namespace tavli::control
