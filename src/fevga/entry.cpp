#include "fevga/entry.hpp"

#include "fevga/movegen.hpp"

namespace tavli::fevga {

Entry Entry::of(const Rules& rules, const Position& position, Roll roll,
                const std::vector<Step>& steps) {
  const MidTurn start(rules, position, roll);
  // Most rolls can be played in full, and one such play is found far sooner than all are listed.
  const Rank full{start.pips_rolled()};
  if (can_reach(start, [&](const MidTurn& end) { return end.rank() == full; })) {
    return {start.after(steps), full};
  }
  PlayList plays;
  return {start.after(steps), list_plays(rules, position, roll, plays)};
}

bool Entry::allows(int from, int die) const {
  const auto is_legal = [this](const MidTurn& end) { return end.rank() == required; };
  return !is_complete() && has(turn.sources(die), from) &&
         can_reach(turn.after(from, die), is_legal);
}

bool Entry::allows(Step step) const {
  if (!turn.checkers().can_make(step)) return false;
  const int from = number(step.from);
  for (const int die : Each{turn.dice()}) {
    if (landing(from, die) == number(step.to) && allows(from, die)) return true;
  }
  return false;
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
