#include <tavli/core/state.hpp>

namespace tavli {

Result<StatePtr> State::play(const Turn& turn) const {
  const auto read = read_turn(*this, turn_text(turn), turn.roll);
  if (!read) return read.error();
  return after(*read);
}

std::string State::record_text(const Turn& turn) const { return turn_text(turn); }
std::vector<int> State::dice_left(const Turn& /*so_far*/) const { return {}; }
bool State::is_race() const { return false; }
int State::pieces_taken(const Turn& /*turn*/) const { return 0; }

Result<Turn> read_turn(const State& state, std::string_view text, std::optional<Roll> roll) {
  const auto turns = state.readings(text, roll);
  if (!turns) return turns.error();
  if (turns->size() == 1) return turns->front();

  Ambiguity ambiguity;
  for (const Turn& turn : *turns) ambiguity.readings.push_back(state.turn_text(turn));
  return Reason::of(std::move(ambiguity));
}

}  // namespace tavli
