#include "dama/table.hpp"

#include <stdexcept>

#include "dama/state.hpp"
#include "support/files.hpp"

namespace tavli::test {
namespace {

template <class T>
T accepted(const Result<T>& result, std::string_view text) {
  if (!result) throw std::runtime_error(std::string(text) + ": " + describe(result.error()));
  return *result;
}

std::vector<Turn> completions(const State& state, const Turn& so_far) {
  std::vector<Turn> turns;
  for (const Step step : state.next_steps(so_far)) {
    Turn longer = so_far;
    longer.steps.push_back(step);
    for (const Turn& turn : completions(state, longer)) turns.push_back(turn);
  }
  if (turns.empty() && !so_far.steps.empty()) turns.push_back(so_far);
  return turns;
}

Lines texts_of(const State& state, const std::vector<Turn>& turns) {
  Lines texts;
  for (const Turn& turn : turns) texts.insert(state.turn_text(turn));
  return texts;
}

Lines results_of(const State& state, const std::vector<Turn>& turns) {
  Lines texts;
  for (const Turn& turn : turns) texts.insert(state.after(turn)->position_text());
  return texts;
}

}  // namespace

const Variant& dama_variant(std::string_view rules) {
  const bool is_large = rules.ends_with("/10");
  const auto size = is_large ? std::optional(10) : std::nullopt;
  return *accepted(read_rules(dama::variants(), rules.substr(0, rules.find('/')), size), rules);
}

Table::Table(const Variant& variant, std::string_view position)
    : state_(position == "start" ? variant.start({})
                                 : accepted(variant.read_position(position), position)) {}

Lines Table::moves() const { return texts_of(*state_, state_->turns({})); }
Lines Table::results() const { return results_of(*state_, state_->turns({})); }
Lines Table::routes() const { return texts_of(*state_, completions(*state_, {})); }
Lines Table::results_by_steps() const { return results_of(*state_, completions(*state_, {})); }

Lines Table::readings(std::string_view text) const {
  return texts_of(*state_, accepted(state_->readings(text, {}), text));
}

std::string Table::refusal(std::string_view text) const {
  const auto turns = state_->readings(text, {});
  return turns ? "" : describe(turns.error());
}

Turn Table::steps(std::string_view text) const {
  const std::vector<Place> places = dama::squares_typed(*state_, text);
  Turn turn;
  for (std::size_t i = 1; i < places.size(); ++i) turn.steps.push_back({places[i - 1], places[i]});
  return turn;
}

Table& Table::play(std::string_view moves) {
  for (const std::string& move : split(moves, ' ')) {
    state_ = state_->after(accepted(read_turn(*state_, move), move));
  }
  return *this;
}

}  // namespace tavli::test
