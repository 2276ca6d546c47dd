#include "computer/fevga/search.hpp"

#include <algorithm>
#include <thread>
#include <vector>

namespace tavli::computer::fevga {

double Budget::share_used() const {
  if (stop_.stop_requested()) return 1;
  if (evaluations_) return static_cast<double>(spent_ + 1) / static_cast<double>(*evaluations_ + 1);
  if (!time_) return 0;
  return *time_ > Seconds{} ? (Clock::now() - started_) / *time_ : 1;
}

/// The mover's chances with that roll in hand, or nothing if the budget ran out.
std::optional<Chances> Search::with_roll(Evaluator& evaluator, const Position& position, Roll roll,
                                         Stakes stakes, int depth) const {
  if (position.is_over()) return evaluator.chances(position);
  if (budget_.is_spent()) return std::nullopt;
  const std::uint64_t before = evaluator.evaluations();
  const Candidate best = evaluator.best_play(position, roll, stakes);
  budget_.spend(evaluator.evaluations() - before);
  if (depth == 1) return best.chances;

  const Position next = after(position, best.play);
  Chances average;
  for (const Roll reply : all_rolls) {
    const auto chances = with_roll(evaluator, next, reply, stakes.reversed(), depth - 1);
    if (!chances) return std::nullopt;
    average.add(chances->reversed(), share_of(reply));
  }
  return average;
}

std::size_t Search::deepen(const Position& position, std::span<Candidate> candidates,
                           int depth) const {
  // Each reply to each candidate is one task.
  std::vector<std::optional<Chances>> replies(candidates.size() * all_rolls.size());
  std::atomic<std::size_t> next_task = 0;
  const auto work = [&] {
    Evaluator own = evaluator_;
    for (std::size_t task = next_task++; task < replies.size(); task = next_task++) {
      replies[task] = with_roll(own, after(position, candidates[task / all_rolls.size()].play),
                                all_rolls[task % all_rolls.size()], stakes_.reversed(), depth);
    }
  };
  {
    // One turn ahead takes less time than starting a thread.
    const auto threads = std::min<std::ptrdiff_t>(depth > 1 ? threads_ : 1, std::ssize(replies));
    std::vector<std::jthread> helpers;
    while (std::ssize(helpers) + 1 < threads) helpers.emplace_back(work);
    work();
  }

  auto reply = replies.begin();
  for (std::size_t done = 0; done < candidates.size(); ++done) {
    Chances average;
    for (const Roll roll : all_rolls) {
      const std::optional<Chances>& chances = *reply++;
      if (!chances) return done;
      average.add(chances->reversed(), share_of(roll));
    }
    candidates[done].chances = average;
  }
  return candidates.size();
}

}  // namespace tavli::computer::fevga
