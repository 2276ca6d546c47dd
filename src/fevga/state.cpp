#include "fevga/state.hpp"

#include <memory>
#include <stdexcept>

#include "fevga/movegen.hpp"
#include "fevga/notation.hpp"
#include "fevga/reasons.hpp"

namespace tavli::fevga {
namespace {

bool is_roll(std::optional<Roll> roll) {
  return roll && roll->low() >= 1 && roll->high() <= die_faces;
}

/// The checkers after the steps, if they are a whole, legal turn.
Result<Checkers, Refusal> checkers_after(Entry entry, const std::vector<Step>& steps) {
  for (const Step step : steps) {
    if (!entry.allows(step)) return why_not_one_step(entry, step);
    entry.turn = entry.turn.after(step);
  }
  if (entry.is_complete()) return entry.turn.checkers();
  return steps.empty() ? Refusal{Refusal::Cause::cannot_pass} : why_unfinished(entry);
}

class FevgaState final : public State {
 public:
  FevgaState(const Rules& rules, const Position& position) : rules_(rules), position_(position) {}

  const Rules& rules() const { return rules_; }
  const Position& position() const { return position_; }

  Side to_move() const override { return position_.to_move; }
  bool is_race() const override { return position_.is_race(); }

  std::optional<Outcome> outcome() const override {
    std::optional<Outcome> outcome = position_.outcome();
    if (outcome && outcome->winner) outcome->stake = resignation_stake(other(*outcome->winner));
    return outcome;
  }

  std::optional<Countdown> countdown() const override { return std::nullopt; }
  Stake resignation_stake(Side resigner) const override {
    const bool may_double = rules_.double_wins == DoubleWins::count;
    return may_double ? stake_against(position_.of(resigner)) : Stake::single;
  }

  std::vector<Turn> turns(std::optional<Roll> roll) const override {
    std::vector<Turn> turns;
    if (!is_roll(roll) || position_.is_over()) return turns;
    PlayList plays;
    list_plays(rules_, position_, *roll, plays);
    for (const Play& play : plays) turns.push_back(play.as_turn(*roll));
    return turns;
  }

  std::vector<Step> next_steps(const Turn& so_far) const override {
    const auto entry = enter(so_far);
    return entry ? entry->next_steps() : std::vector<Step>{};
  }

  std::vector<int> dice_left(const Turn& so_far) const override {
    std::vector<int> dice;
    if (!so_far.roll || !is_roll(so_far.roll)) return dice;
    const MidTurn turn = MidTurn(rules_, position_, *so_far.roll).after(so_far.steps);
    for (const int die : Each{turn.dice()}) {
      dice.insert(dice.end(), turn.roll().is_double() ? most_steps - turn.play().size() : 1, die);
    }
    return dice;
  }

  Result<StatePtr> play(const Turn& turn) const override {
    const auto entry = enter({.roll = turn.roll});
    if (!entry) return entry.error();
    const auto checkers = checkers_after(*entry, turn.steps);
    if (!checkers) return Reason::of(checkers.error());
    return make_state(rules_, position_.after(*checkers));
  }

  StatePtr after(const Turn& turn) const override {
    Result<StatePtr> next = play(turn);
    if (!next) throw std::invalid_argument("not a legal turn of Fevga");
    return *std::move(next);
  }

  Reason why_not(const Turn& so_far, Place from, std::optional<Place> to) const override {
    const auto entry = enter(so_far);
    if (!entry) return entry.error();
    return Reason::of(to ? why_not_to(*entry, number(from), number(*to))
                         : why_stuck(*entry, number(from)));
  }

  std::optional<Reason> remark(const Turn& so_far) const override {
    const auto entry = enter(so_far);
    const std::optional<Refusal> refusal = entry ? news(*entry) : std::nullopt;
    if (!refusal) return std::nullopt;
    return Reason::of(*refusal);
  }

  std::string position_text() const override { return write_position(position_); }
  std::string turn_text(const Turn& turn) const override { return write_steps(turn.steps); }

  Result<std::vector<Turn>> readings(std::string_view text,
                                     std::optional<Roll> roll) const override {
    const auto entry = enter({.roll = roll});
    if (!entry) return entry.error();
    const auto play = play_named(*entry, text);
    if (!play) return Reason::of(play.error());
    Turn turn = play->as_turn(entry->turn.roll());
    turn.roll = roll;  // As it was thrown, which may be the smaller die first.
    return std::vector{std::move(turn)};
  }

 private:
  Result<Entry> enter(const Turn& so_far) const {
    if (position_.is_over()) return Reason::of(Refusal{Refusal::Cause::game_over});
    if (!is_roll(so_far.roll)) return Reason::of(Refusal{Refusal::Cause::roll_needed});
    return Entry::of(rules_, position_, *so_far.roll, so_far.steps);
  }

  const Rules& rules_;
  Position position_;
};

}  // namespace

int checkers_at(const State& state, Side side, Place place) {
  return number(place) <= head ? position_of(state).of(side).at(number(place)) : 0;
}

std::uint64_t perft(const State& state, int depth) {
  return count_leaves(rules_of(state), position_of(state), depth);
}

const Rules& rules_of(const State& state) { return dynamic_cast<const FevgaState&>(state).rules(); }

const Position& position_of(const State& state) {
  return dynamic_cast<const FevgaState&>(state).position();
}

Position position_during(const State& state, const Turn& so_far) {
  Position position = position_of(state);
  for (const Step step : so_far.steps) {
    if (!position.mover.can_make(step)) break;
    position.mover.move(number(step.from), number(step.to));
  }
  return position;
}

StatePtr make_state(const Rules& rules, const Position& position) {
  return std::make_shared<FevgaState>(rules, position);
}

}  // namespace tavli::fevga
