#include "fevga/entry.hpp"

#include "fevga/movegen.hpp"

namespace tavli::fevga {

Entry Entry::of(const Rules& rules, const Position& position, Roll roll,
                const std::vector<Step>& steps) {
  PlayList plays;
  Entry entry{MidTurn(rules, position, roll), list_plays(rules, position, roll, plays)};
  for (const Step step : steps) {
    const bool is_step = number(step.from) <= head && step.to < step.from;
    if (!is_step || entry.turn.dice() == 0 || !has(entry.turn.checkers().held(), number(step.from)))
      break;
    entry.turn = entry.turn.after(step);
  }
  return entry;
}

bool Entry::allows(int from, int die) const {
  const auto is_legal = [this](const MidTurn& end) { return end.rank() == required; };
  return !is_complete() && has(turn.sources(die), from) &&
         can_reach(turn.after(from, die), is_legal);
}

std::vector<Step> Entry::next_steps() const {
  std::vector<Step> steps;
  for (const int from : Each{turn.checkers().held()}) {
    for (const int die : Each{turn.dice()}) {
      const Step step{place(from), place(landing(from, die))};
      if (allows(from, die) && (steps.empty() || steps.back() != step)) steps.push_back(step);
    }
  }
  return steps;
}

}  // namespace tavli::fevga
