#include "dama/state.hpp"

#include <memory>
#include <stdexcept>

#include "dama/movegen.hpp"
#include "dama/notation.hpp"
#include "dama/reading.hpp"
#include "dama/reasons.hpp"
#include "dama/routes.hpp"

namespace tavli::dama {
namespace {

Move move_made(const Entry& entry) {
  const std::optional<Move>& move = entry.so_far();
  if (!move || !entry.is_complete()) throw std::invalid_argument("not a legal turn of Dama");
  return *move;
}

class DamaState final : public State {
 public:
  DamaState(const Rules& rules, const Position& position, History history)
      : rules_(rules), position_(position), history_(std::move(history)) {}

  const Rules& rules() const { return rules_; }
  const Position& position() const { return position_; }
  const History& history() const { return history_; }
  Entry enter(const Turn& so_far) const { return {rules_, position_, so_far.steps}; }

  Side to_move() const override { return position_.to_move; }

  std::optional<Outcome> outcome() const override {
    if (const auto side = winner(rules_, position_)) {
      return Outcome{side, position_.of(other(*side)) == 0 ? Ending::no_pieces : Ending::no_move};
    }
    if (const auto ending = history_.draw(rules_, position_)) return Outcome{.ending = *ending};
    return std::nullopt;
  }

  std::optional<Countdown> countdown() const override {
    return outcome() ? std::nullopt : history_.countdown(rules_, position_);
  }

  Stake resignation_stake(Side /*resigner*/) const override { return Stake::single; }

  std::vector<Turn> turns(std::optional<Roll> /*roll*/) const override {
    std::vector<Turn> turns;
    if (enter({}).must_capture()) {
      for (RoutedMove& found : routed_captures(rules_, position_)) {
        turns.push_back({.steps = std::move(found.steps)});
      }
    } else {
      for (const Step step : next_steps({})) turns.push_back({.steps = {step}});
    }
    return turns;
  }

  std::vector<Step> next_steps(const Turn& so_far) const override {
    const Entry entry = enter(so_far);
    std::vector<Step> steps;
    for (const Move move : entry.continuations()) steps.push_back(entry.step_to(move));
    return steps;
  }

  StatePtr after(const Turn& turn) const override {
    const Move move = move_made(enter(turn));
    return std::make_shared<DamaState>(rules_, position_.after(move),
                                       history_.after(rules_, position_, move));
  }

  Reason why_not(const Turn& so_far, Place from, std::optional<Place> to) const override {
    const Entry entry = enter(so_far);
    return Reason::of(to ? why_not_step(entry, {from, *to}) : why_stuck(entry, from));
  }

  std::optional<Reason> remark(const Turn& so_far) const override {
    const std::optional<Refusal> owed = duty(enter(so_far));
    if (!owed) return std::nullopt;
    return Reason::of(*owed);
  }

  std::string position_text() const override { return write_position(rules_, position_); }

  std::string turn_text(const Turn& turn) const override {
    return write_steps(rules_, turn.steps, jumpers(rules_, position_) != 0 ? 'x' : '-');
  }

  Result<std::vector<Turn>> readings(std::string_view text,
                                     std::optional<Roll> /*roll*/) const override {
    auto turns = turns_named(rules_, position_, text);
    if (!turns) return Reason::of(turns.error());
    return std::move(*turns);
  }

 private:
  const Rules& rules_;
  Position position_;
  History history_;
};

class DamaVariant final : public Variant {
 public:
  DamaVariant(const RuleSet& rule_set, int size)
      : rules_{rule_set, Board(size)},
        info_{.game = "dama",
              .rules = rule_set.name,
              .size = size,
              .opening = Opening::fixed_side,
              .chance = Chance::none,
              .draws = Draws::possible,
              .pdn_game_type = rule_set.pdn_game_type} {}

  const Rules& rules() const { return rules_; }
  const VariantInfo& info() const override { return info_; }

  StatePtr start(std::optional<Side> first) const override {
    return make_state(rules_, starting_position(rules_.board, first.value_or(rules_.starts)));
  }

  Result<StatePtr> read_position(std::string_view text) const override {
    const auto position = parse_position(rules_, text);
    if (!position) return Reason::of(position.error());
    return make_state(rules_, *position);
  }

 private:
  Rules rules_;
  VariantInfo info_;
};

const DamaState& own(const State& state) { return dynamic_cast<const DamaState&>(state); }

}  // namespace

Variants variants() {
  static const auto all = [] {
    std::vector<DamaVariant> list;
    for (const RuleSet& rule_set : rule_sets) {
      for (const int size : rule_set.sizes) {
        if (size != 0) list.emplace_back(rule_set, size);
      }
    }
    return list;
  }();
  static const auto addresses = [] {
    std::vector<const Variant*> list(all.size());
    for (std::size_t i = 0; i < list.size(); ++i) list[i] = &all[i];
    return list;
  }();
  return addresses;
}

std::optional<Piece> piece_at(const State& state, Place place) {
  const Board& board = rules_of(state).board;
  return board.holds(place) ? position_of(state).piece_on(board.square(place)) : std::nullopt;
}

std::uint64_t perft(const State& state, int depth) {
  return count_leaves(rules_of(state), position_of(state), depth);
}

const Rules& rules_of(const Variant& variant) {
  return dynamic_cast<const DamaVariant&>(variant).rules();
}

const Rules& rules_of(const State& state) { return own(state).rules(); }
const Position& position_of(const State& state) { return own(state).position(); }
const History& history_of(const State& state) { return own(state).history(); }

Move move_of(const State& state, const Turn& turn) { return move_made(own(state).enter(turn)); }

Turn turn_of(const State& state, Move move) {
  const Rules& rules = rules_of(state);
  const std::array ends{rules.board.place_of(move.from()), rules.board.place_of(move.to())};
  for (RoutedMove& found : routed_captures(rules, position_of(state), ends)) {
    if (found.move == move) return {.steps = std::move(found.steps)};
  }
  return {.steps = {{ends[0], ends[1]}}};
}

StatePtr make_state(const Rules& rules, const Position& position) {
  return std::make_shared<DamaState>(rules, position, History());
}

}  // namespace tavli::dama
