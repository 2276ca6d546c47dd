#include "fevga/mid_turn.hpp"

namespace tavli::fevga {
namespace {

constexpr Points first_quarter = up_to(head) & ~up_to(head - prime_length);

int allowance(HeadRule rule, const Checkers& checkers, Roll roll) {
  const bool first_turn = checkers.at(head) == checkers_per_side;
  const bool blocked_double = roll.is_double() && has(only(6) | only(4) | only(3), roll.first);
  switch (rule) {
    case HeadRule::two_on_first_blocked_double: return first_turn && blocked_double ? 2 : 1;
    case HeadRule::two_on_first_turn_or_blocked_double: return first_turn || blocked_double ? 2 : 1;
    case HeadRule::first_runs_alone: break;
  }
  return most_steps;
}

Points no_prime_zone(PrimeRule rule, const Checkers& opponent) {
  if (rule != PrimeRule::not_before_all || opponent.at(off) > 0) return 0;
  return up_to(lowest(opponent.held()));
}

/// Whether a lone first checker is still on its way, keeping the others on the head.
bool runner_is_out(HeadRule rule, const Checkers& checkers) {
  return rule == HeadRule::first_runs_alone && checkers.at(head) < checkers_per_side &&
         checkers.at(off) == 0 && (checkers.held() & up_to(runner_goal)) == 0;
}

/// The points from which a die reaches an open point or bears off.
Points open_sources(const Checkers& checkers, Points blocked, int die) {
  const Points moving = checkers.held() & (up_to(head) & ~blocked) << die;
  if (!checkers.all_home()) return moving;
  return moving | (checkers.held() & only(std::min(die, checkers.rearmost())));
}

}  // namespace

MidTurn::MidTurn(const Rules& rules, const Position& position, Roll roll)
    : checkers_(position.mover),
      rules_(&rules),
      position_(&position),
      blocked_(opposite_points(position.waiter.held())),
      no_prime_zone_(no_prime_zone(rules.primes, position.waiter)),
      dice_(only(roll.first) | only(roll.second)),
      high_(roll.high()),
      low_(roll.low()),
      head_allowance_(allowance(rules.head, position.mover, roll)) {}

bool MidTurn::head_is_open() const {
  return position_->mover.at(head) - checkers_.at(head) < head_allowance_ &&
         !runner_is_out(rules_->head, checkers_);
}

bool MidTurn::makes_forbidden_prime(int from, int to) const {
  const Points before = checkers_.held();
  const Points after = (checkers_.at(from) == 1 ? before & ~only(from) : before) | only(to);
  return (primes_in(opposite_points(after)) & no_prime_zone_) != 0;
}

bool MidTurn::fills_first_quarter() const {
  return rules_->primes == PrimeRule::leave_a_way &&
         (checkers_.held() & first_quarter) == first_quarter;
}

Points MidTurn::sources(int die) const {
  Points points = open_sources(checkers_, blocked_, die);
  if (!head_is_open()) points &= ~only(head);

  const Points within_reach = opposite_points(checkers_.held() | points >> die);
  if ((primes_in(within_reach) & no_prime_zone_) == 0) return points;
  for (const int from : Each{points}) {
    if (makes_forbidden_prime(from, landing(from, die))) points &= ~only(from);
  }
  return points;
}

bool MidTurn::leaves_a_step() const {
  const Checkers& theirs = position_->waiter;
  const Points ours = opposite_points(checkers_.held());
  const Points stuck = runner_is_out(rules_->head, theirs) ? only(head) : 0;
  for (int die = 1; die <= die_faces; ++die) {
    if ((open_sources(theirs, ours, die) & ~stuck) != 0) return true;
  }
  return false;
}

Rank MidTurn::rank() const {
  if (rules_->primes != PrimeRule::leave_a_way) return {pips_played()};
  return fills_first_quarter() ? forbidden : Rank{pips_played(), leaves_a_step()};
}

MidTurn MidTurn::after(int from, int die) const {
  MidTurn next = *this;
  next.checkers_.move(from, landing(from, die));
  next.play_.add(from, landing(from, die));
  next.pips_played_ += die;
  if (high_ != low_ || next.play_.size() == most_steps) next.dice_ &= ~only(die);
  return next;
}

MidTurn MidTurn::after(Step step) const {
  const int distance = number(step.from) - number(step.to);
  return after(number(step.from), has(dice_, distance) ? distance : highest(dice_));
}

MidTurn MidTurn::after(const std::vector<Step>& steps) const {
  MidTurn turn = *this;
  for (const Step step : steps) {
    if (turn.dice_ == 0 || !turn.checkers_.can_make(step)) break;
    turn = turn.after(step);
  }
  return turn;
}

}  // namespace tavli::fevga
