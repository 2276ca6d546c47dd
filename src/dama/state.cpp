#include "dama/state.hpp"

#include <cstdlib>
#include <memory>
#include <stdexcept>

#include "core/scanner.hpp"
#include "dama/movegen.hpp"
#include "dama/notation.hpp"
#include "dama/reasons.hpp"
#include "dama/routes.hpp"

namespace tavli::dama {
namespace {

/// The move that the steps make, if they are a whole, legal turn.
Result<Move> move_made(const Rules& rules, const Position& position, std::span<const Step> steps) {
  Entry entry(rules, position);
  for (const Step step : steps) {
    if (!entry.take(step)) return Reason::of(why_not_step(entry, step));
  }
  const std::optional<Move>& move = entry.so_far();
  if (move && entry.is_complete()) return *move;
  if (entry.is_complete()) return Reason::of(Refusal{Refusal::Cause::game_over});
  return Reason::of(duty(entry).value_or(Refusal{Refusal::Cause::cannot_pass}));
}

template <class T>
T legal(Result<T> result) {
  if (!result) throw std::invalid_argument("not a legal turn of Dama");
  return *std::move(result);
}

/// The shift of one square along a step.
int direction_of(const Board& board, Step step) {
  const int rows = board.cell(step.to).row - board.cell(step.from).row;
  return rows == 0 ? 0 : (board.square(step.to) - board.square(step.from)) / std::abs(rows);
}

class DamaState final : public State {
 public:
  DamaState(const Rules& rules, const Position& position, History history)
      : rules_(rules), position_(position), history_(std::move(history)) {}

  const Rules& rules() const { return rules_; }
  const Position& position() const { return position_; }
  const History& history() const { return history_; }
  DamaState as_in_1_0() const { return {rules_, position_, history_.as_in_1_0()}; }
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
    const Entry entry = enter({});
    for (RoutedMove& found : routed_captures(rules_, position_)) {
      turns.push_back({.steps = std::move(found.steps)});
    }
    if (entry.must_capture()) return turns;
    for (const Move move : entry.continuations()) {
      if (!move.captures()) turns.push_back({.steps = {entry.step_to(move)}});
    }
    return turns;
  }

  std::vector<Step> next_steps(const Turn& so_far) const override {
    const Entry entry = enter(so_far);
    std::vector<Step> steps;
    for (const Move move : entry.continuations()) steps.push_back(entry.step_to(move));
    return steps;
  }

  Result<StatePtr> play(const Turn& turn) const override {
    const auto move = move_made(rules_, position_, turn.steps);
    if (!move) return move.error();
    return StatePtr(std::make_shared<DamaState>(rules_, position_.after(*move),
                                                history_.after(rules_, position_, *move)));
  }

  StatePtr after(const Turn& turn) const override { return legal(play(turn)); }

  Reason why_not(const Turn& so_far, Place from, std::optional<Place> to) const override {
    const Entry entry = enter(so_far);
    return Reason::of(to ? why_not_step(entry, {from, *to}) : why_stuck(entry, from));
  }

  std::optional<Reason> remark(const Turn& so_far) const override {
    const std::optional<Refusal> owed = duty(enter(so_far));
    if (!owed) return std::nullopt;
    return Reason::of(*owed);
  }

  int pieces_taken(const Turn& turn) const override {
    return static_cast<int>(victims_of(*this, turn).size());
  }

  std::string position_text() const override { return write_position(rules_, position_); }

  std::string turn_text(const Turn& turn) const override {
    const bool captures = rules_.choice == Choice::optional ? enter(turn).must_capture()
                                                            : jumpers(rules_, position_) != 0;
    return write_steps(rules_, turn.steps, captures ? 'x' : '-');
  }

  std::string record_text(const Turn& turn) const override {
    if (turn.steps.size() < 2 || rules_.king_lands == KingLands::right_behind) {
      return turn_text(turn);
    }
    const Board& board = rules_.board;
    const std::vector<Place> victims = enter({}).jump(turn.steps);
    Turn written = turn;
    for (std::size_t i = 0; i + 1 < victims.size(); ++i) {
      const int direction = direction_of(board, turn.steps[i]);
      if (std::abs(direction) != std::abs(direction_of(board, turn.steps[i + 1]))) continue;
      const Place behind = board.place_of(board.square(victims[i]) + direction);
      written.steps[i].to = written.steps[i + 1].from = behind;
    }
    return turn_text(written);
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

const DamaState& own(const State& state) { return dynamic_cast<const DamaState&>(state); }

}  // namespace

std::optional<Piece> piece_at(const State& state, Place place) {
  const Board& board = rules_of(state).board;
  return board.holds(place) ? position_of(state).piece_on(board.square(place)) : std::nullopt;
}

std::uint64_t perft(const State& state, int depth) {
  return count_leaves(rules_of(state), position_of(state), depth);
}

std::string square_name(const State& state, Place place) {
  return rules_of(state).square_name(place);
}

const Rules& rules_of(const State& state) { return own(state).rules(); }
const Position& position_of(const State& state) { return own(state).position(); }
const History& history_of(const State& state) { return own(state).history(); }

StatePtr with_draws_of_1_0(const StatePtr& state) {
  const auto* dama = dynamic_cast<const DamaState*>(state.get());
  return dama == nullptr ? state : std::make_shared<DamaState>(dama->as_in_1_0());
}

std::optional<Outcome> outcome_in_1_0(const State& state) {
  const auto* dama = dynamic_cast<const DamaState*>(&state);
  return dama == nullptr ? state.outcome() : dama->as_in_1_0().outcome();
}

Move move_of(const State& state, const Turn& turn) {
  return legal(move_made(rules_of(state), position_of(state), turn.steps));
}

Turn turn_of(const State& state, Move move) {
  const Rules& rules = rules_of(state);
  const std::array ends{rules.board.place_of(move.from()), rules.board.place_of(move.to())};
  for (RoutedMove& found : routed_captures(rules, position_of(state), ends)) {
    if (found.move == move) return {.steps = std::move(found.steps)};
  }
  return {.steps = {{ends[0], ends[1]}}};
}

std::vector<PlacedPiece> pieces_during(const State& state, const Turn& so_far) {
  const Board& board = rules_of(state).board;
  const Position now = own(state).enter(so_far).board_now();
  std::vector<PlacedPiece> pieces;
  for (const Square square : Each{board.squares()}) {
    if (const auto piece = now.piece_on(square)) pieces.push_back({board.place_of(square), *piece});
  }
  return pieces;
}

std::vector<Place> victims_of(const State& state, const Turn& turn) {
  return own(state).enter({}).jump(turn.steps);
}

std::vector<Place> squares_typed(const State& state, std::string_view text) {
  return parse_squares(rules_of(state), in_plain_signs(text), FirstNumber::two_digits).places;
}

StatePtr make_state(const Rules& rules, const Position& position) {
  return std::make_shared<DamaState>(rules, position, History());
}

}  // namespace tavli::dama
