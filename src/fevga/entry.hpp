#pragma once

#include <vector>

#include "fevga/mid_turn.hpp"

namespace tavli::fevga {

/// Whether some order of further steps, or none, leads to a turn that `is_goal`.
template <class Goal>
bool can_reach(const MidTurn& turn, const Goal& is_goal) {
  if (is_goal(turn)) return true;
  for (const int die : Each{turn.dice()}) {
    for (const int from : Each{turn.sources(die)}) {
      if (can_reach(turn.after(from, die), is_goal)) return true;
    }
  }
  return false;
}

/// A turn being entered, beside the rank that it must reach to be legal.
struct Entry {
  MidTurn turn;
  Rank required;

  /// Stops at the first of the steps that moves no checker by a die.
  static Entry of(const Rules& rules, const Position& position, Roll roll,
                  const std::vector<Step>& steps = {});

  Entry after(int from, int die) const { return {turn.after(from, die), required}; }
  bool is_complete() const { return turn.pips_played() >= required.pips; }
  /// Whether the step is legal in itself, and a legal turn can still be made after it.
  bool allows(int from, int die) const;
  bool allows(Step step) const;
  std::vector<Step> next_steps() const;
};

}  // namespace tavli::fevga
