#include <tavli/core/state.hpp>

namespace tavli {

Result<Turn> read_turn(const State& state, std::string_view text, std::optional<Roll> roll) {
  const auto turns = state.readings(text, roll);
  if (!turns) return turns.error();
  if (turns->size() == 1) return turns->front();

  Ambiguity ambiguity;
  for (const Turn& turn : *turns) ambiguity.readings.push_back(state.turn_text(turn));
  return Reason::of(std::move(ambiguity));
}

}  // namespace tavli
