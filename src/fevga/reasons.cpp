#include "fevga/reasons.hpp"

#include <algorithm>
#include <array>
#include <vector>

namespace tavli::fevga {
namespace {

using Cause = Refusal::Cause;

Refusal not_all_home(const Checkers& checkers) {
  int outside = 0;
  for (const int point : Each{checkers.held() & ~up_to(home_edge)}) outside += checkers.at(point);
  return {.cause = Cause::not_all_home, .count = outside};
}

Refusal held_against(const MidTurn& turn, int point) {
  int top = point;
  int bottom = point;
  while (has(turn.blocked(), top + 1)) ++top;
  while (has(turn.blocked(), bottom - 1)) --bottom;
  if (top - bottom + 1 >= prime_length) return {Cause::behind_prime, turn.opponent(), top, bottom};
  return {Cause::point_held, turn.opponent(), point};
}

Refusal head_is_shut(const MidTurn& turn) {
  if (turn.rules().head == HeadRule::first_runs_alone) {
    return {.cause = Cause::runner_alone, .point = runner_goal};
  }
  return {.cause = Cause::head_limit, .count = turn.head_allowance()};
}

/// Why a step that is legal in itself leads to no legal turn.
Refusal why_dead_end(const Entry& entry, int from, int die) {
  const MidTurn next = entry.turn.after(from, die);
  const auto plays_enough = [&entry](const MidTurn& end) {
    return end.pips_played() >= entry.required.pips;
  };
  const auto may_end = [&](const MidTurn& end) {
    return plays_enough(end) && !end.fills_first_quarter();
  };
  if (can_reach(next, may_end)) return {Cause::leaves_no_step, next.opponent()};
  if (can_reach(next, plays_enough)) return {Cause::fills_first_quarter};
  return why_unfinished(entry);
}

/// Why one die cannot be played from a point that the mover holds.
Refusal why_not_step(const Entry& entry, int from, int die) {
  const MidTurn& turn = entry.turn;
  const int to = landing(from, die);
  if (has(turn.sources(die), from)) return why_dead_end(entry, from, die);
  if (from == head && !turn.head_is_open()) return head_is_shut(turn);
  if (has(turn.blocked(), to)) return held_against(turn, to);
  if (to == off && !turn.checkers().all_home()) return not_all_home(turn.checkers());
  const int rearmost = turn.checkers().rearmost();
  if (die > from && rearmost > from) return {.cause = Cause::higher_point, .point = rearmost};
  return {Cause::makes_prime, turn.opponent()};
}

/// Of several refusals, the one that a player is least likely to see from the board.
Refusal most_telling(const std::vector<Refusal>& refusals) {
  constexpr std::array plainest_first{Cause::higher_point, Cause::not_all_home, Cause::point_held,
                                      Cause::behind_prime};
  const auto plainness = [&](const Refusal& refusal) {
    return plainest_first.end() - std::ranges::find(plainest_first, refusal.cause);
  };
  Refusal best = *std::ranges::min_element(refusals, {}, plainness);
  if (best.cause != Cause::point_held) return best;

  Points held = 0;
  for (const Refusal& refusal : refusals) {
    if (refusal.cause == Cause::point_held) held |= only(refusal.point);
  }
  if (std::popcount(held) == 1) return best;
  if (std::popcount(held) > 2) return {Cause::all_points_held, best.side};
  return {Cause::points_held, best.side, highest(held), lowest(held)};
}

/// Why none of the checkers on these points can move.
std::vector<Refusal> obstacles(const Entry& entry, Points points) {
  std::vector<Refusal> refusals;
  for (const int from : Each{points}) {
    for (const int die : Each{entry.turn.dice()}) {
      if (!entry.allows(from, die)) refusals.push_back(why_not_step(entry, from, die));
    }
  }
  return refusals;
}

/// Whether the dice left add up to the way from one point to another, whatever stands on it.
bool dice_cover(const MidTurn& turn, int from, int to) {
  if (from <= to) return from == to;
  for (const int die : Each{turn.dice()}) {
    if (dice_cover(turn.after(from, die), landing(from, die), to)) return true;
  }
  return false;
}

/// Adds the first obstacle on each way from one point to another.
void find_obstacles(const Entry& entry, int from, int to, std::vector<Refusal>& refusals) {
  for (const int die : Each{entry.turn.dice()}) {
    const int next = landing(from, die);
    if (!dice_cover(entry.turn.after(from, die), next, to)) continue;
    if (!entry.allows(from, die)) {
      refusals.push_back(why_not_step(entry, from, die));
    } else if (next != to) {
      find_obstacles(entry.after(from, die), next, to, refusals);
    }
  }
}

std::optional<Refusal> why_no_checker(const MidTurn& turn, int from) {
  if (from < 1 || from > head) return Refusal{.cause = Cause::no_such_point, .point = from};
  if (turn.dice() == 0 || turn.checkers().all_off()) return Refusal{Cause::dice_used_up};
  if (has(turn.blocked(), from)) return Refusal{Cause::point_held, turn.opponent(), from};
  if (turn.checkers().at(from) == 0) return Refusal{.cause = Cause::no_checker, .point = from};
  return std::nullopt;
}

/// Why a complete turn leaves dice unplayed. A shut head is blamed only if it is in the way.
Refusal why_dice_are_lost(const Entry& entry) {
  const MidTurn& turn = entry.turn;
  Points suspects = turn.checkers().held();
  const auto open_from_head = [&turn](int die) { return !has(turn.blocked(), head - die); };
  const bool head_could_play = open_from_head(highest(turn.dice())) ||  //
                               open_from_head(lowest(turn.dice()));
  if (!turn.head_is_open() && !head_could_play && suspects != only(head)) suspects &= ~only(head);

  Refusal refusal = most_telling(obstacles(entry, suspects));
  refusal.loss = turn.play().size() == 0 ? Refusal::Loss::whole_roll : Refusal::Loss::rest_of_roll;
  return refusal;
}

/// In the whole turn, if every step were by that die.
int steps_to_win(const MidTurn& turn, int die) {
  int steps = turn.play().size();
  for (const int point : Each{turn.checkers().held()})
    steps += turn.checkers().at(point) * ((point + die - 1) / die);
  return steps;
}

bool two_can_leave_the_head(const Entry& entry) {
  const int on_head = entry.turn.checkers().at(head);
  return entry.turn.head_allowance() == 2 && can_reach(entry.turn, [&](const MidTurn& end) {
           return end.checkers().at(head) == on_head - 2 && end.rank() == entry.required;
         });
}

/// The opposing prime that keeps a die of this roll from some checker.
std::optional<Refusal> prime_in_the_way(const MidTurn& turn) {
  for (const int die : Each{turn.dice()}) {
    for (const int point : Each{turn.checkers().held() >> die & turn.blocked()}) {
      const Refusal refusal = held_against(turn, point);
      if (refusal.cause == Cause::behind_prime) return refusal;
    }
  }
  return std::nullopt;
}

}  // namespace

Refusal why_not_to(const Entry& entry, int from, int to) {
  const MidTurn& turn = entry.turn;
  if (const auto refusal = why_no_checker(turn, from)) return *refusal;
  if (to > head) return {.cause = Cause::no_such_point, .point = to};
  if (to >= from) return {Cause::backwards};
  if (from == head && !turn.head_is_open()) return head_is_shut(turn);
  const Refusal outside = not_all_home(turn.checkers());
  if (to == off && outside.count > (from > home_edge ? 1 : 0)) return outside;

  // One die that reaches the edge is what is meant, and not a way round with the other.
  const int larger = highest(turn.dice());
  if (to == off && larger > from && !has(turn.dice(), from) && !entry.allows(from, larger))
    return why_not_step(entry, from, larger);

  std::vector<Refusal> refusals;
  find_obstacles(entry, from, to, refusals);
  if (!refusals.empty()) return most_telling(refusals);
  if (has(turn.blocked(), to)) return held_against(turn, to);
  return {.cause = Cause::no_such_die, .count = from - to};
}

Refusal why_not_one_step(const Entry& entry, Step step) {
  const int from = number(step.from);
  const int to = number(step.to);
  const Refusal refusal = why_not_to(entry, from, to);
  const bool is_far = refusal.cause == Cause::no_such_die && dice_cover(entry.turn, from, to);
  return is_far ? Refusal{Cause::several_dice} : refusal;
}

Refusal why_stuck(const Entry& entry, int from) {
  if (const auto refusal = why_no_checker(entry.turn, from)) return *refusal;
  const std::vector<Refusal> refusals = obstacles(entry, only(from));
  return refusals.empty() ? why_unfinished(entry) : most_telling(refusals);
}

Refusal why_unfinished(const Entry& entry) {
  const Roll roll = entry.turn.roll();
  const int pips = entry.required.pips;
  if (roll.is_double()) {
    return {.cause = Cause::play_more_dice,
            .count = std::min(pips / roll.high(), steps_to_win(entry.turn, roll.high()))};
  }
  if (pips == entry.turn.pips_rolled()) return {Cause::play_both_dice};
  return {.cause = Cause::play_larger_die, .count = roll.high()};
}

std::optional<Refusal> news(const Entry& entry) {
  const MidTurn& turn = entry.turn;
  if (entry.is_complete()) {
    if (turn.pips_played() == turn.pips_rolled()) return std::nullopt;
    return why_dice_are_lost(entry);
  }
  if (turn.play().size() > 0) return std::nullopt;
  const Roll roll = turn.roll();
  if (!roll.is_double() && entry.required.pips == roll.high() && turn.sources(roll.low()) != 0) {
    return why_unfinished(entry);
  }
  if (two_can_leave_the_head(entry)) return Refusal{Cause::two_may_leave};
  return prime_in_the_way(turn);
}

}  // namespace tavli::fevga
