#include "fevga/board.hpp"

#include <algorithm>
#include <stdexcept>
#include <vector>

#include "fevga/notation.hpp"
#include "fevga/state.hpp"

namespace tavli::test {
namespace {

Roll roll_of(std::string_view text) {
  if (const auto roll = read_roll(text)) return *roll;
  throw std::invalid_argument("not a roll");
}

}  // namespace

const Variant& fevga_variant(std::string_view rules) {
  return **read_rules(fevga::variants(), rules);
}

Board::Board(std::string_view rules, std::string_view position, std::string_view roll)
    : Board(*fevga_variant(rules).read_position(position), roll_of(roll)) {}

Board Board::step(int from, int to) const {
  const Step step{place(from), place(to)};
  if (std::ranges::count(state_->next_steps(turn_), step) != 1) {
    throw std::invalid_argument(why_not(from, to));
  }
  Board next = *this;
  next.turn_.steps.push_back(step);
  return next;
}

Texts Board::results() const {
  Texts texts;
  for (const Turn& turn : state_->turns(turn_.roll)) {
    texts.insert(state_->after(turn)->position_text());
  }
  return texts;
}

Texts Board::results_by_steps() const {
  std::set<std::string> ends;
  std::set<std::pair<std::string, std::vector<int>>> seen;
  for (std::vector<Turn> open{turn_}; !open.empty();) {
    const Turn turn = open.back();
    open.pop_back();
    const std::string reached = fevga::write_position(fevga::position_during(*state_, turn));
    if (!seen.emplace(reached, state_->dice_left(turn)).second) continue;
    const std::vector<Step> steps = state_->next_steps(turn);
    if (steps.empty()) ends.insert(state_->after(turn)->position_text());
    for (const Step step : steps) open.emplace_back(turn).steps.push_back(step);
  }
  return {ends.begin(), ends.end()};
}

Texts Board::next_steps() const {
  Texts texts;
  for (const Step step : state_->next_steps(turn_)) texts.insert(fevga::write_steps({step}));
  return texts;
}

std::string Board::play(std::string_view move) const {
  const auto turn = read_turn(*state_, move, turn_.roll);
  return turn ? state_->after(*turn)->position_text() : describe(turn.error());
}

bool Board::accepts(std::string_view move) const {
  return static_cast<bool>(read_turn(*state_, move, turn_.roll));
}

std::string Board::why_not(int from, std::optional<int> to) const {
  const auto target = to ? std::optional(place(*to)) : std::nullopt;
  return describe(state_->why_not(turn_, place(from), target));
}

std::string Board::remark() const {
  const auto reason = state_->remark(turn_);
  return reason ? describe(*reason) : "";
}

}  // namespace tavli::test
