#include "computer/fevga/evaluator.hpp"

#include "computer/fevga/bear_off.hpp"
#include "fevga/movegen.hpp"

namespace tavli::computer::fevga {

bool is_race(const Position& position) {
  const Points mover_way = up_to(position.mover.rearmost());
  return (mover_way & opposite_points(up_to(position.waiter.rearmost()))) == 0;
}

Chances Evaluator::chances(const Position& position) {
  ++evaluations_;
  if (position.waiter.all_off()) {
    return {.lose_double = stake_against(position.mover) == Stake::doubled ? 1.0F : 0.0F};
  }
  if (position.mover.all_home() && position.waiter.all_home()) return bear_off_chances(position);
  return predictor_.predict(position);
}

std::vector<Candidate> Evaluator::candidates(const Position& position, Roll roll) {
  PlayList plays;
  list_plays(*rules_, position, roll, plays);
  std::vector<Candidate> all;
  all.reserve(plays.size());
  for (const Play& play : plays) all.push_back({play, chances(after(position, play)).reversed()});
  return all;
}

Candidate Evaluator::best_play(const Position& position, Roll roll, Stakes stakes) {
  PlayList plays;
  list_plays(*rules_, position, roll, plays);
  Candidate best;
  for (const Play& play : plays) {
    const Chances found = chances(after(position, play)).reversed();
    if (&play == plays.begin() || stakes.worth(found) > stakes.worth(best.chances)) {
      best = {play, found};
    }
  }
  return best;
}

Chances Evaluator::chances_after(Position position, std::span<const Roll> rolls, Stakes stakes) {
  const std::size_t uncounted = rolls.size() / 2;
  Chances latest = position.is_over() ? chances(position) : Chances{};
  Chances mean;
  for (std::size_t turn = 0; turn < rolls.size(); ++turn) {
    if (!position.is_over()) {
      const bool is_own = turn % 2 == 0;
      const Candidate best = best_play(position, rolls[turn], is_own ? stakes : stakes.reversed());
      latest = is_own ? best.chances : best.chances.reversed();
      position = after(position, best.play);
    }
    if (turn >= uncounted) mean.add(latest, 1 / static_cast<float>(rolls.size() - uncounted));
  }
  return mean;
}

}  // namespace tavli::computer::fevga
