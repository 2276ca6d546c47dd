#include "core/exchange.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

namespace tavli {
namespace {

/// The pieces that each turn takes, negative for the side that moves second.
std::vector<int> gains_of(StatePtr state, std::span<const Turn> turns) {
  std::vector<int> gains;
  for (const Turn& turn : turns) {
    gains.push_back(state->pieces_taken(turn) * (gains.size() % 2 == 0 ? 1 : -1));
    state = state->after(turn);
  }
  return gains;
}

std::size_t end_of_run(std::span<const int> gains, std::size_t least) {
  constexpr std::size_t most_quiet_turns = 2;
  std::size_t end = std::min(least, gains.size());
  for (std::size_t index = end; index < gains.size() && index <= end + most_quiet_turns; ++index) {
    if (gains[index] != 0) end = index + 1;
  }
  return end;
}

}  // namespace

std::size_t end_of_exchange(StatePtr state, std::span<const Turn> turns, std::size_t least) {
  return end_of_run(gains_of(std::move(state), turns), least);
}

std::size_t point_of_exchange(StatePtr state, std::span<const Turn> turns) {
  std::vector<int> gains = gains_of(std::move(state), turns);
  gains.resize(end_of_run(gains, 1));
  for (std::size_t shown = 1; shown < gains.size(); ++shown) {
    const auto rest = std::span(gains).subspan(shown);
    if (rest.front() == 0 && std::accumulate(rest.begin(), rest.end(), 0) == 0) return shown;
  }
  return gains.size();
}

}  // namespace tavli
