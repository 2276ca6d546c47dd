#include "computer/fevga/rollout.hpp"

#include <algorithm>
#include <utility>

#include "computer/average.hpp"
#include "core/parallel.hpp"

namespace tavli::computer::fevga {

Rollout::Rollout(const Evaluator& evaluator, std::vector<Position> starts, Stakes stakes,
                 Random dice, int threads)
    : evaluators_(std::max(threads, 1), evaluator),
      starts_(std::move(starts)),
      stakes_(stakes),
      dice_(dice) {}

bool Rollout::play(std::size_t games, const std::stop_token& stop) {
  std::vector<Chances> more(games * starts_.size());
  share_out(more.size(), evaluators_.size(), [&](std::size_t task, std::size_t worker) {
    if (stop.stop_requested()) return;
    more[task] = play_out(evaluators_[worker], starts_[task % starts_.size()],
                          dice_.branch((results_.size() + task) / starts_.size()));
  });
  if (stop.stop_requested()) return false;
  results_.insert(results_.end(), more.begin(), more.end());
  return true;
}

/// Once both sides are home, the bear-off tables know the rest.
Chances Rollout::play_out(Evaluator& evaluator, Position position, Random dice) const {
  // Two primes can lock each other, and then the network has the last word.
  constexpr int most_turns = 1000;
  const auto die = [&] { return 1 + static_cast<int>(dice.below(die_faces)); };
  bool own_turn = false;
  for (int turn = 0; turn < most_turns; ++turn, own_turn = !own_turn) {
    if (position.is_over() || (position.mover.all_home() && position.waiter.all_home())) break;
    const Roll roll = Roll{die(), die()}.high_first();
    const Stakes stakes = own_turn ? stakes_ : stakes_.reversed();
    position = after(position, evaluator.best_play(position, roll, stakes).play);
  }
  const Chances last = evaluator.chances(position);
  return own_turn ? last : last.reversed();
}

Chances Rollout::chances(std::size_t start) const {
  const auto mean = [&](float Chances::*part) {
    double sum = 0;
    for (std::size_t at = start; at < results_.size(); at += starts_.size())
      sum += results_[at].*part;
    return static_cast<float>(sum / static_cast<double>(games()));
  };
  return {mean(&Chances::win), mean(&Chances::win_double), mean(&Chances::lose_double)};
}

Margins Rollout::margins(std::size_t start, std::size_t best) const {
  Average chance;
  Average cost;
  for (std::size_t game = 0; game < results_.size(); game += starts_.size()) {
    const Chances& own = results_[game + start];
    chance.add_group(own.win, 1);
    cost.add_group((stakes_.worth(results_[game + best]) - stakes_.worth(own)) / 2, 1);
  }
  return {std::min(chance.margin(), 1.0), std::min(cost.margin(), 2.0)};
}

}  // namespace tavli::computer::fevga
