#include "computer/fevga/evaluator.hpp"

#include <algorithm>
#include <limits>

#include "computer/fevga/bear_off.hpp"
#include "fevga/movegen.hpp"

namespace tavli::computer::fevga {

bool is_race(const Position& position) {
  const Points mover_way = up_to(position.mover.rearmost());
  return (mover_way & opposite_points(up_to(position.waiter.rearmost()))) == 0;
}

bool needs_network(const Position& position) {
  return !position.waiter.all_off() && !(position.mover.all_home() && position.waiter.all_home());
}

void Evaluator::judge(std::span<const Position> positions, std::span<Chances> chances) {
  evaluations_ += positions.size();
  if (std::ranges::any_of(positions, needs_network)) predictor_.predict(positions, chances);
  for (std::size_t i = 0; i < positions.size(); ++i) {
    const Position& position = positions[i];
    if (position.waiter.all_off()) {
      chances[i] = {.lose_double = stake_against(position.mover) == Stake::doubled ? 1.0F : 0.0F};
    } else if (!needs_network(position)) {
      chances[i] = bear_off_chances(position);
    } else if (is_late_race(position)) {
      chances[i] = with_doubles_counted(position, chances[i]);
    }
  }
}

template <class Visit>
void Evaluator::each_candidate(const Position& position, Roll roll, Visit visit) {
  PlayList plays;
  list_plays(*rules_, position, roll, plays);
  Batch<Chances> found;
  for (std::size_t first = 0; first < plays.size(); first += batch_size) {
    const std::size_t size = std::min(batch_size, plays.size() - first);
    for (std::size_t i = 0; i < size; ++i) {
      // In place, as a copy would have to wait for each checker that has just been moved.
      results_[i] = position.after(position.mover);
      plays[first + i].apply_to(results_[i].waiter);
    }
    judge(std::span(results_).first(size), found);
    for (std::size_t i = 0; i < size; ++i) visit(Candidate{plays[first + i], found[i].reversed()});
  }
}

Chances Evaluator::chances(const Position& position) {
  Chances found;
  judge({&position, 1}, {&found, 1});
  return found;
}

std::vector<Candidate> Evaluator::candidates(const Position& position, Roll roll) {
  std::vector<Candidate> all;
  each_candidate(position, roll, [&](const Candidate& each) { all.push_back(each); });
  return all;
}

Candidate Evaluator::best_play(const Position& position, Roll roll, Stakes stakes) {
  Candidate best;
  float most = std::numeric_limits<float>::lowest();
  each_candidate(position, roll, [&](const Candidate& each) {
    const float worth = stakes.worth(each.chances);
    if (worth <= most) return;
    best = each;
    most = worth;
  });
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
