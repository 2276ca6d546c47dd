#include "fevga/state.hpp"

#include <memory>

#include "fevga/movegen.hpp"
#include "fevga/notation.hpp"
#include "fevga/reading.hpp"
#include "fevga/reasons.hpp"

namespace tavli::fevga {
namespace {

Checkers moved(Checkers checkers, const Turn& turn) {
  for (const Step step : turn.steps) checkers.move(number(step.from), number(step.to));
  return checkers;
}

bool is_roll(std::optional<Roll> roll) {
  return roll && roll->low() >= 1 && roll->high() <= die_faces;
}

class FevgaState final : public State {
 public:
  FevgaState(const Rules& rules, const Position& position) : rules_(rules), position_(position) {}

  const Rules& rules() const { return rules_; }
  const Position& position() const { return position_; }

  Side to_move() const override { return position_.to_move; }
  std::optional<Outcome> outcome() const override { return position_.outcome(); }
  std::optional<Countdown> countdown() const override { return std::nullopt; }
  Stake resignation_stake(Side resigner) const override {
    return stake_against(position_.of(resigner));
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

  StatePtr after(const Turn& turn) const override {
    return make_state(rules_, position_.after(moved(position_.mover, turn)));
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
    const auto legs = parse_legs(text);
    if (!legs) return Reason::of(legs.error());
    const auto play = play_along(*entry, *legs);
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

class FevgaVariant final : public Variant {
 public:
  explicit FevgaVariant(const Rules& rules)
      : rules_(rules),
        info_{.game = "fevga",
              .rules = rules.name,
              .opening = rules.opening,
              .chance = Chance::dice,
              .draws = Draws::impossible} {}

  const Rules& rules() const { return rules_; }
  const VariantInfo& info() const override { return info_; }

  StatePtr start(std::optional<Side> first) const override {
    return make_state(rules_, starting_position(first.value_or(Side::white)));
  }

  Result<StatePtr> read_position(std::string_view text) const override {
    const auto position = parse_position(text);
    if (!position) return Reason::of(position.error());
    return make_state(rules_, *position);
  }

 private:
  const Rules& rules_;
  VariantInfo info_;
};

}  // namespace

Variants variants() {
  static const std::vector<FevgaVariant> all(rule_sets.begin(), rule_sets.end());
  static const auto addresses = [] {
    std::array<const Variant*, rule_sets.size()> list{};
    for (std::size_t i = 0; i < list.size(); ++i) list[i] = &all[i];
    return list;
  }();
  return addresses;
}

int checkers_at(const State& state, Side side, Place place) {
  return number(place) <= head ? position_of(state).of(side).at(number(place)) : 0;
}

std::uint64_t perft(const State& state, int depth) {
  return count_leaves(rules_of(state), position_of(state), depth);
}

const Rules& rules_of(const Variant& variant) {
  return dynamic_cast<const FevgaVariant&>(variant).rules();
}

const Rules& rules_of(const State& state) { return dynamic_cast<const FevgaState&>(state).rules(); }

const Position& position_of(const State& state) {
  return dynamic_cast<const FevgaState&>(state).position();
}

Position position_during(const State& state, const Turn& so_far) {
  Position position = position_of(state);
  position.mover = moved(position.mover, so_far);
  return position;
}

std::vector<int> dice_left(const State& state, const Turn& so_far) {
  std::vector<int> dice;
  if (!so_far.roll) return dice;
  MidTurn turn(rules_of(state), position_of(state), *so_far.roll);
  for (const Step step : so_far.steps) turn = turn.after(step);
  for (const int die : Each{turn.dice()}) {
    dice.insert(dice.end(), turn.roll().is_double() ? most_steps - turn.play().size() : 1, die);
  }
  return dice;
}

StatePtr make_state(const Rules& rules, const Position& position) {
  return std::make_shared<FevgaState>(rules, position);
}

}  // namespace tavli::fevga
