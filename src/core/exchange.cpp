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

}  // namespace

std::size_t end_of_exchange(StatePtr state, std::span<const Turn> turns, std::size_t least) {
  constexpr std::size_t most_quiet_turns = 2;
  const std::vector<int> gains = gains_of(std::move(state), turns);
  std::size_t end = std::min(least, gains.size());
  for (std::size_t index = end; index < gains.size() && index <= end + most_quiet_turns; ++index) {
    if (gains[index] != 0) end = index + 1;
  }
  return end;
}

std::size_t point_of_exchange(StatePtr state, std::span<const Turn> turns) {
  const auto exchange = turns.first(end_of_exchange(state, turns, 1));
  const std::vector<int> gains = gains_of(std::move(state), exchange);
  for (std::size_t shown = 1; shown < gains.size(); ++shown) {
    const auto rest = std::span(gains).subspan(shown);
    if (rest.front() == 0 && std::accumulate(rest.begin(), rest.end(), 0) == 0) return shown;
  }
  return gains.size();
}

}  // namespace tavli
